import { msg } from '../../language/message.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { updateOf } from './kinds.js';
import type { Match, MatchUpdate, Played } from './match.js';
import { seatsOf } from './seats.js';
import { findMatch, findOpenMatch } from './store.js';

export async function openMatchOf(
  game: Game,
  playerId: string,
  matchId?: number,
): Promise<(MatchUpdate & { seat: number }) | null> {
  const open = await findOpenMatch(game.db, playerId, matchId);
  return open && { ...updateOf(open.match), seat: open.seat };
}

export async function matchById(game: Game, matchId: number): Promise<MatchUpdate> {
  return updateOf(await requireMatch(game, matchId));
}

/** A match that the caller is or was in. Anyone else is refused. */
export async function lookBack(game: Game, caller: Caller, matchId: number): Promise<Played> {
  const match = await requireMatch(game, matchId);
  const own = (await seatsOf(game.db, matchId)).findLast(({ playerId }) => playerId === caller.userId);
  if (!own) throw new Refusal(msg('match-not-yours'), 'fight', 'duel', 'home');
  if (!own.isOpen && !match.endedAt) throw new Refusal(msg('match-left'), 'fight', 'home');
  return { ...updateOf(match), seat: own.seat, isStale: true };
}

async function requireMatch(game: Game, matchId: number): Promise<Match> {
  const match = await findMatch(game.db, matchId);
  if (!match) throw new Refusal(msg('match-long-gone'), 'fight', 'home');
  return match;
}
