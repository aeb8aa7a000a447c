import { eq } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { entrants, tournaments } from '../../db/schema/index.js';
import { pairingOf } from '../../engine/arena/bracket.js';
import { PLAN_LIMITS, type TournamentPlan } from '../../engine/arena/tournament.js';
import { msg } from '../../language/message.js';
import { activeCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal, requireBetween } from '../refusal.js';
import { noteMember } from '../servers.js';
import { requireServer, requireStandard } from './entry.js';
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
  const guildId = requireServer(caller, 'tournaments');
  requireBetween(msg('tournament-figure.size'), plan.size, ...PLAN_LIMITS.size);
  requireBetween(msg('tournament-figure.signup'), plan.signupMinutes, ...PLAN_LIMITS.signupMinutes);
  requireBetween(msg('tournament-figure.wait'), plan.waitMinutes, ...PLAN_LIMITS.waitMinutes);
  return transact(game, caller, async (tx) => {
    await activeCharacter(game, caller.userId, tx);
    const origin = new Date(game.now());
    const deadline = new Date(origin.getTime() + plan.signupMinutes * MINUTE_MS);
    const [tournament] = await tx
      .insert(tournaments)
      .values({ ...plan, guildId, hostId: caller.userId, status: 'signup', origin, deadline, boards: [] })
      .onConflictDoNothing()
      .returning();
    if (!tournament) throw new Refusal(msg('tournament-refusal.under-way'), 'tournament');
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
      throw new Refusal(msg('tournament-refusal.not-host'));
    }
    if ((await entrantsOf(tx, id)).length < PLAN_LIMITS.size[0]) {
      throw new Refusal(msg('tournament-refusal.too-few'), 'duel');
    }
    await closeSignup(tx, game, tournament);
  });
}

/** Before the draw this frees the place. After it, the next opponent goes through, but only if the caller `isSure`. */
export function leaveTournament(game: Game, caller: Caller, id: number, isSure: boolean): Promise<TournamentUpdate> {
  return change(game, caller, id, async (tx, tournament) => {
    const { bracket, status } = tournament;
    const own = (await entrantsOf(tx, id)).find(({ playerId }) => playerId === caller.userId);
    if (own && status === 'signup') {
      await tx.delete(entrants).where(eq(entrants.id, own.id));
      return;
    }
    const next = bracket && own?.seed && !bracket.withdrawn.includes(own.seed) && pairingOf(bracket, own.seed);
    if (!next || !own.seed || status !== 'playing') throw new Refusal(msg('tournament-refusal.not-in'), 'tournament');
    if (next.pairing.isPlaying) throw new Refusal(msg('tournament-refusal.duelling'), 'board');
    if (!isSure) return;
    bracket.withdrawn.push(own.seed);
    await catchUp(tx, game, tournament);
  });
}

export function cancelTournament(game: Game, caller: Caller, id: number | null, isModerator: boolean) {
  return change(game, caller, id, async (tx, tournament) => {
    requireCancellable(tournament, caller, isModerator);
    await end(tx, game, tournament, 'cancelled');
  });
}

/** For the question that comes first. */
export function tournamentToCancel(game: Game, caller: Caller, id: number, isModerator: boolean) {
  return change(game, caller, id, async (_, tournament) => requireCancellable(tournament, caller, isModerator));
}

/** A host may only until the draw, so that nobody can cancel a tournament that they are losing. */
function requireCancellable({ endedAt, hostId, status }: Tournament, caller: Caller, isModerator: boolean): void {
  if (endedAt) throw new Refusal(msg('tournament-refusal.over'), 'tournament');
  if (isModerator || (hostId === caller.userId && status === 'signup')) return;
  throw new Refusal(msg('tournament-refusal.not-yours'), 'tournament');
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
    throw new Refusal(msg('tournament-refusal.already-in', { name: character.name }), 'characters');
  }
  await tx
    .insert(entrants)
    .values({ tournamentId, playerId: caller.userId, characterId: character.id })
    .onConflictDoUpdate({ target: [entrants.tournamentId, entrants.playerId], set: { characterId: character.id } });
  await noteMember(tx, caller);
  return field.length + (own ? 0 : 1);
}

function signupClosed(): Refusal {
  return new Refusal(msg('tournament-refusal.closed'), 'tournament');
}
