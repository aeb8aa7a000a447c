/** Whom the queue pairs with whom. `docs/slow-duels.md` describes it. */
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../days.js';
import type { Pace } from './pace.js';

/** The search widens once a step. */
export const QUEUE_TIMES: Record<Pace, { stepMs: number; lifeMs: number }> = {
  live: { stepMs: MINUTE_MS, lifeMs: 30 * MINUTE_MS },
  slow: { stepMs: HOUR_MS, lifeMs: 3 * DAY_MS },
};
export const CONFIRM_MINUTES = 2;
export const CONFIRM_MS = CONFIRM_MINUTES * MINUTE_MS;
const REACH = { atFirst: 150, aStep: 100 };
/** Both wait this long for anyone else before they meet their last opponent again. */
const REMATCH_STEPS = 5;

export interface Seeker {
  playerId: string;
  rating: number;
  waitedMs: number;
  lastOpponentId: string | null;
}

/** A player's place in a queue, as its screen shows it. */
export interface Place {
  guildId: string;
  pace: Pace;
  characterId: number;
  rating: number;
  reach: number;
  deadlineMs: number;
  /** Once a live opponent has been found. */
  check: { untilMs: number; isReady: boolean } | null;
}

/** How far from their own rating a player is looking. */
export function reachOf(pace: Pace, waitedMs: number): number {
  return REACH.atFirst + REACH.aStep * stepsOf(pace, waitedMs);
}

/**
 * Those whom a player may meet, the best first: the one deepest within reach. So among newcomers the nearest rating
 * comes first, but nobody can step past someone who has been waiting to get at a friend who has just joined.
 */
export function rivalsFor<S extends Seeker>(pace: Pace, own: Seeker, others: S[]): S[] {
  const gap = (other: Seeker) => Math.abs(other.rating - own.rating);
  const depth = (other: Seeker) => reachOf(pace, other.waitedMs) - gap(other);
  const isRematch = (other: Seeker) => own.lastOpponentId === other.playerId || other.lastOpponentId === own.playerId;
  return others
    .filter((other) => gap(other) <= reachOf(pace, Math.max(own.waitedMs, other.waitedMs)))
    .filter((other) => !isRematch(other) || stepsOf(pace, Math.min(own.waitedMs, other.waitedMs)) >= REMATCH_STEPS)
    .sort((a, b) => Number(isRematch(a)) - Number(isRematch(b)) || depth(b) - depth(a) || b.waitedMs - a.waitedMs);
}

function stepsOf(pace: Pace, waitedMs: number): number {
  return Math.floor(Math.max(0, waitedMs) / QUEUE_TIMES[pace].stepMs);
}
