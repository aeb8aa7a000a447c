import type { Transaction } from '../../db/database.js';
import { otherSide, type Pair } from '../../engine/arena/duel.js';
import type { Stage } from '../../engine/arena/stage.js';
import { isStillIn, pairingOf, stageIn } from '../../engine/tournaments/bracket.js';
import { type Bracket, isFreshlyReady, READY_MS, sayReady } from '../../engine/tournaments/pairing.js';
import { takesLatecomers } from '../../engine/tournaments/swiss.js';
import { goesSlow } from '../../engine/tournaments/tournament.js';
import { type Message, msg } from '../../language/message.js';
import { callPlayer } from '../calls/calls.js';
import { lockPlayers } from '../characters/lock.js';
import type { StoredCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { updateOf } from '../matches/kinds.js';
import type { MatchUpdate } from '../matches/match.js';
import { hasOpenMatch, requireNoOpenMatch } from '../matches/seats.js';
import { findMatch } from '../matches/store.js';
import { Refusal } from '../refusal.js';
import { callEntrant, withdrawCupCalls } from './calls.js';
import { beginMeeting, beginSlowDuels, duellistOf } from './duels.js';
import { catchUp } from './progress.js';
import { channelOf, entrantsOf, findTournament, lockTournament, saveTournament, type Tournament } from './store.js';

export type TurningUp =
  /** Both were ready, so the live duel has begun; or it was already under way. */
  | { kind: 'begun' | 'playing'; duel: MatchUpdate }
  | { kind: 'slow'; matchId: number }
  | { kind: 'ready'; tournamentId: number; stage: Stage; freshUntilMs: number; dueMs: number; mayGoSlow: boolean }
  /** They have nobody to play yet, or no more rounds. */
  | { kind: 'idle'; stage: Stage | 'done' };

/** Says that the caller is ready for their next pairing, in the tournament with this id or the latest. */
export async function turnUp(game: Game, caller: Caller, id: number | null): Promise<TurningUp> {
  const guildId = caller.guildId ?? (await findTournament(game, caller, id))?.guildId ?? null;
  const { turnSeconds } = await game.settingsFor(guildId);
  return transact(game, caller, async (tx) => {
    const tournament = await lockTournament(tx, caller, id);
    await catchUp(tx, game, tournament);
    if (await beginSlowDuels(tx, game, tournament, caller.userId)) await catchUp(tx, game, tournament);
    const outcome = await meet(tx, game, caller, tournament, turnSeconds);
    // The reply is a new message, so it falls to the sweep to redraw the bracket.
    tournament.deadline = new Date(game.now());
    await saveTournament(tx, tournament);
    return outcome;
  });
}

async function meet(
  tx: Transaction,
  game: Game,
  caller: Caller,
  tournament: Tournament,
  turnSeconds: number,
): Promise<TurningUp> {
  const { userId } = caller;
  const field = await entrantsOf(tx, tournament.id);
  const own = field.find(({ playerId }) => playerId === userId);
  const bracket = requireDrawn(tournament);
  if (!own?.seed) throw refusal(msg(`tournament-refusal.${takesLatecomers(bracket) ? 'not-yet-in' : 'not-in'}`));
  const next = pairingOf(bracket, own.seed);
  if (!isStillIn(bracket, own.seed) && !next?.pairing.isPlaying) {
    throw refusal(msg(`tournament-refusal.${takesLatecomers(bracket) ? 'not-yet-in' : 'out'}`));
  }
  if (!bracket.present.includes(own.seed)) bracket.present.push(own.seed);
  await withdrawCupCalls(tx, tournament, userId);
  if (!next) return { kind: 'idle', stage: takesLatecomers(bracket) ? 'swiss' : 'done' };

  const { pairing, side } = next;
  const stage = stageIn(bracket, pairing);
  if (pairing.isPlaying && pairing.matchId !== null) {
    if (pairing.isSlow) return { kind: 'slow', matchId: pairing.matchId };
    const underWay = await findMatch(tx, pairing.matchId);
    if (underWay) return { kind: 'playing', duel: updateOf(underWay) };
  }
  const rival = field.find(({ seed }) => seed === pairing.seeds[otherSide(side)]);
  if (!rival || pairing.dueMs === null) return { kind: 'idle', stage };

  const locked = await lockPlayers(tx, [userId, rival.playerId]);
  await requireNoOpenMatch(tx, userId, msg('in-match.tournament'));
  const character = await duellistOf(tx, game, own);
  if (!character) throw new Refusal(msg('tournament-refusal.no-character'), 'characters');
  const isRivalThere =
    isFreshlyReady(pairing, otherSide(side), game.now()) && !(await hasOpenMatch(tx, rival.playerId));
  const opposing = isRivalThere && (await duellistOf(tx, game, rival));
  if (opposing) {
    const duellists: Pair<StoredCharacter> = side === 0 ? [character, opposing] : [opposing, character];
    const match = await beginMeeting(locked, game, tournament, {
      bracket,
      pairing,
      duellists,
      turnSeconds,
      callerId: userId,
    });
    await callPlayer(tx, game, rival.playerId, {
      ...{ about: `match ${match.id}`, call: { kind: 'duel-begun' }, guildId: tournament.guildId },
      ...{ channelId: channelOf(tournament), untilMs: game.now() + 2 * turnSeconds * 1000 },
    });
    return { kind: 'begun', duel: updateOf(match) };
  }

  const originMs = tournament.origin.getTime();
  const isNews = sayReady(pairing, side, game.now(), originMs);
  const dueMs = originMs + pairing.dueMs;
  if (isNews) await callEntrant(tx, game, tournament, rival.playerId, { why: 'opponent-ready', byMs: dueMs });
  const mayGoSlow = goesSlow(tournament) && pairing.ready[otherSide(side)];
  return { kind: 'ready', tournamentId: tournament.id, stage, freshUntilMs: game.now() + READY_MS, dueMs, mayGoSlow };
}

function requireDrawn({ bracket, status }: Tournament): Bracket {
  if (status === 'signup') throw refusal(msg('tournament-refusal.not-drawn'));
  if (status !== 'playing' || !bracket) throw refusal(msg('tournament-refusal.over'));
  return bracket;
}

function refusal(why: Message): Refusal {
  return new Refusal(why, 'tournament', 'duel');
}
