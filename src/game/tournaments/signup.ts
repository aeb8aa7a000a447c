import { eq } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { entrants } from '../../db/schema/index.js';
import { isStillIn, pairingOf } from '../../engine/tournaments/bracket.js';
import { takesLatecomers } from '../../engine/tournaments/swiss.js';
import { FIELD_SIZES } from '../../engine/tournaments/tournament.js';
import { msg } from '../../language/message.js';
import { requireStandard } from '../arena/entry.js';
import { activeCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { noteMember } from '../servers.js';
import { withdrawCupCalls } from './calls.js';
import { closeSignup } from './draw.js';
import { catchUp, end } from './progress.js';
import { entrantsOf, lockTournament, saveTournament, type Tournament, type TournamentUpdate } from './store.js';

/** A Swiss takes latecomers, and those who had dropped out, from its next round. */
export async function joinTournament(game: Game, caller: Caller, id: number) {
  let isLate = false;
  const changed = await change(game, caller, id, async (tx, tournament) => {
    const { status, bracket, size, hasCheckIn } = tournament;
    if (status !== 'signup' && !(status === 'playing' && bracket && takesLatecomers(bracket))) throw signupClosed();
    const joined = await enter(tx, game, caller, tournament);
    isLate = status === 'playing';
    if (!isLate && joined >= size && !hasCheckIn) await closeSignup(tx, game, tournament);
  });
  return { ...changed, isLate };
}

/** For someone who has not joined, checking in does. */
export function checkIn(game: Game, caller: Caller, id: number): Promise<TournamentUpdate> {
  return change(game, caller, id, async (tx, tournament) => {
    if (tournament.status !== 'signup') throw signupClosed();
    const own = (await entrantsOf(tx, id)).find(({ playerId }) => playerId === caller.userId);
    if (!own) await enter(tx, game, caller, tournament);
    else await tx.update(entrants).set({ isCheckedIn: !tournament.startsAt }).where(eq(entrants.id, own.id));
    await withdrawCupCalls(tx, tournament, caller.userId);
  });
}

export function startTournament(game: Game, caller: Caller, id: number, isModerator: boolean) {
  return change(game, caller, id, async (tx, tournament) => {
    if (tournament.status !== 'signup') throw signupClosed();
    if (tournament.hasCheckIn) throw new Refusal(msg('tournament-refusal.timed'), 'tournament');
    if (tournament.hostId !== caller.userId && !isModerator) throw new Refusal(msg('tournament-refusal.not-host'));
    const [least] = FIELD_SIZES[tournament.format];
    if ((await entrantsOf(tx, id)).length < least)
      throw new Refusal(msg('tournament-refusal.too-few', { least }), 'duel');
    await closeSignup(tx, game, tournament);
  });
}

/** Before the draw this frees the place. After it, an opponent who is waiting wins, but only if the caller `isSure`. */
export function leaveTournament(game: Game, caller: Caller, id: number, isSure: boolean): Promise<TournamentUpdate> {
  return change(game, caller, id, async (tx, tournament) => {
    const { bracket, status } = tournament;
    const own = (await entrantsOf(tx, id)).find(({ playerId }) => playerId === caller.userId);
    if (own && status === 'signup') {
      await tx.delete(entrants).where(eq(entrants.id, own.id));
      return withdrawCupCalls(tx, tournament, caller.userId);
    }
    if (status !== 'playing' || !bracket || !own?.seed || !isStillIn(bracket, own.seed)) {
      throw new Refusal(msg('tournament-refusal.not-in'), 'tournament');
    }
    // Winning a knockout's duel after withdrawing would put out two players at once.
    if (!bracket.swiss && pairingOf(bracket, own.seed)?.pairing.isPlaying) {
      throw new Refusal(msg('tournament-refusal.duelling'), 'tournament');
    }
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

/** `channelId` is where its players are called from here on. */
export function refreshTournament(
  game: Game,
  caller: Caller,
  id: number,
  channelId?: string,
): Promise<TournamentUpdate> {
  return change(game, caller, id, async (_, tournament) => {
    tournament.channelId = channelId ?? tournament.channelId;
  });
}

/** Enters the caller's active character, in place of any other of theirs, and returns the size of the field. */
export async function enter(tx: Transaction, game: Game, caller: Caller, tournament: Tournament): Promise<number> {
  const { id: tournamentId, bracket, size, startsAt } = tournament;
  const character = await activeCharacter(game, caller.userId, tx);
  requireStandard(character, 'tournaments');
  const field = await entrantsOf(tx, tournamentId);
  const own = field.find(({ playerId }) => playerId === caller.userId);
  const isBack = own && (bracket ? bracket.withdrawn.includes(own.seed ?? 0) : !own.isCheckedIn && !startsAt);
  if (own?.characterId === character.id && !isBack) {
    throw new Refusal(msg('tournament-refusal.already-in', { name: character.name }), 'characters');
  }
  if (!own && (bracket?.swiss?.seeds ?? field.length) >= size) {
    throw new Refusal(msg('tournament-refusal.full', { size }), 'tournament', 'duel');
  }
  const seed = own?.seed ?? (bracket?.swiss ? ++bracket.swiss.seeds : null);
  if (bracket) bracket.withdrawn = bracket.withdrawn.filter((gone) => gone !== seed);
  else await withdrawCupCalls(tx, tournament, caller.userId);
  const set = { characterId: character.id, seed, isCheckedIn: !startsAt };
  await tx
    .insert(entrants)
    .values({ tournamentId, playerId: caller.userId, ...set })
    .onConflictDoUpdate({ target: [entrants.tournamentId, entrants.playerId], set });
  await noteMember(tx, { guildId: tournament.guildId, userId: caller.userId });
  return field.length + (own ? 0 : 1);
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
    // A copy in a direct message is not one of its boards.
    return saveTournament(tx, tournament, caller.guildId ? caller.board : null);
  });
}

function signupClosed(): Refusal {
  return new Refusal(msg('tournament-refusal.closed'), 'tournament');
}
