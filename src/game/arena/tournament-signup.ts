import { eq } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { entrants, tournaments } from '../../db/schema/index.js';
import { pairingOf } from '../../engine/arena/bracket.js';
import { PLAN_LIMITS, type TournamentPlan } from '../../engine/arena/tournament.js';
import { activeCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal, requireBetween } from '../refusal.js';
import { noteMember } from '../servers.js';
import { requireServer } from './invitations.js';
import { requireStandard } from './loadout.js';
import { catchUp, closeSignup, end, MINUTE_MS } from './tournament-progress.js';
import {
  entrantsOf,
  lockTournament,
  saveTournament,
  type Tournament,
  type TournamentUpdate,
} from './tournament-store.js';

/** Opens sign-up, with the caller as host and first entrant. A server has one tournament at a time. */
export function openTournament(game: Game, caller: Caller, plan: TournamentPlan): Promise<TournamentUpdate> {
  const guildId = requireServer(caller, 'Tournaments');
  requireBetween('The size', plan.size, ...PLAN_LIMITS.size);
  requireBetween('The minutes for sign-up', plan.signupMinutes, ...PLAN_LIMITS.signupMinutes);
  requireBetween('The minutes to turn up', plan.waitMinutes, ...PLAN_LIMITS.waitMinutes);
  return transact(game, caller, async (tx) => {
    await activeCharacter(game, caller.userId, tx);
    const origin = new Date(game.now());
    const deadline = new Date(origin.getTime() + plan.signupMinutes * MINUTE_MS);
    const [tournament] = await tx
      .insert(tournaments)
      .values({ ...plan, guildId, hostId: caller.userId, status: 'signup', origin, deadline, boards: [] })
      .onConflictDoNothing()
      .returning();
    if (!tournament) throw new Refusal('This server already has a tournament under way. Have a look.', 'tournament');
    await enter(tx, game, caller, tournament);
    return saveTournament(tx, tournament);
  });
}

export function joinTournament(game: Game, caller: Caller, id: number): Promise<TournamentUpdate> {
  return change(game, caller, id, async (tx, tournament) => {
    if (tournament.status !== 'signup') throw signupClosed();
    if ((await enter(tx, game, caller, tournament)) >= tournament.size) await closeSignup(tx, game, tournament);
  });
}

export function startTournament(game: Game, caller: Caller, id: number, isModerator: boolean) {
  return change(game, caller, id, async (tx, tournament) => {
    if (tournament.status !== 'signup') throw signupClosed();
    if (tournament.hostId !== caller.userId && !isModerator) {
      throw new Refusal('Only its host or a moderator can start it early. It starts by itself when sign-up ends.');
    }
    if ((await entrantsOf(tx, id)).length < PLAN_LIMITS.size[0]) {
      throw new Refusal('A tournament needs two players. Wait for someone to join, or spar meanwhile.', 'duel');
    }
    await closeSignup(tx, game, tournament);
  });
}

/** Before the draw this frees the place. After it, the next opponent goes through. */
export function leaveTournament(game: Game, caller: Caller, id: number): Promise<TournamentUpdate> {
  return change(game, caller, id, async (tx, tournament) => {
    const { bracket, status } = tournament;
    const own = (await entrantsOf(tx, id)).find(({ playerId }) => playerId === caller.userId);
    if (own && status === 'signup') {
      await tx.delete(entrants).where(eq(entrants.id, own.id));
      return;
    }
    const next = bracket && own?.seed && !bracket.withdrawn.includes(own.seed) && pairingOf(bracket, own.seed);
    if (!next || !own.seed || status !== 'playing') throw new Refusal('You are not in this tournament.', 'tournament');
    if (next.pairing.isPlaying)
      throw new Refusal('Your duel is under way. Finish or forfeit it on its board.', 'board');
    bracket.withdrawn.push(own.seed);
    await catchUp(tx, game, tournament);
  });
}

/** A host may only until the draw, so that nobody can cancel a tournament that they are losing. */
export function cancelTournament(game: Game, caller: Caller, id: number | null, isModerator: boolean) {
  return change(game, caller, id, async (tx, tournament) => {
    if (tournament.endedAt) throw new Refusal('That tournament is already over.', 'tournament');
    if (!isModerator && (tournament.hostId !== caller.userId || tournament.status !== 'signup')) {
      throw new Refusal('Its host can cancel a tournament during sign-up, and a moderator at any time.', 'tournament');
    }
    await end(tx, game, tournament, 'cancelled');
  });
}

export function refreshTournament(game: Game, caller: Caller, id: number): Promise<TournamentUpdate> {
  return change(game, caller, id, async () => {});
}

function change(
  game: Game,
  caller: Caller,
  id: number | null,
  work: (tx: Transaction, tournament: Tournament) => Promise<void>,
): Promise<TournamentUpdate> {
  return transact(game, caller, async (tx) => {
    const tournament = await lockTournament(tx, caller, id);
    await catchUp(tx, game, tournament);
    await work(tx, tournament);
    return saveTournament(tx, tournament, caller.board);
  });
}

/** Enters the caller's active character, in place of any other of theirs, and returns the size of the field. */
async function enter(tx: Transaction, game: Game, caller: Caller, { id: tournamentId }: Tournament): Promise<number> {
  const character = await activeCharacter(game, caller.userId, tx);
  requireStandard(character, 'tournaments');
  const field = await entrantsOf(tx, tournamentId);
  const own = field.find(({ playerId }) => playerId === caller.userId);
  if (own?.characterId === character.id) {
    throw new Refusal(
      `${character.name} is already in. To enter another character, switch to it and join again.`,
      'characters',
    );
  }
  await tx
    .insert(entrants)
    .values({ tournamentId, playerId: caller.userId, characterId: character.id })
    .onConflictDoUpdate({ target: [entrants.tournamentId, entrants.playerId], set: { characterId: character.id } });
  await noteMember(tx, caller);
  return field.length + (own ? 0 : 1);
}

function signupClosed(): Refusal {
  return new Refusal('Sign-up for that tournament has closed. Watch the bracket, or open the next one.', 'tournament');
}
