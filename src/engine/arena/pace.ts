import { DAY_MS, HOUR_MS, MINUTE_MS } from '../days.js';
import type { Duel } from './duel.js';

export const PACES = ['live', 'slow'] as const;
/** A slow duel gives a day for each pick, and leaves its players free for other matches. */
export type Pace = (typeof PACES)[number];

export const MAX_SLOW_DUELS = 5;
/** A player who has moved is not called for this long. */
export const JUST_MOVED_MS = 10 * MINUTE_MS;
/** Slow clocks get downtime back once this much has added up, since that rewrites every one of them. */
export const OWED_AT_MOST_MS = 5 * MINUTE_MS;
const CALL_RETRIES_MS = 5 * MINUTE_MS;
/** A full day is left after the latest that a call can arrive. */
export const SLOW_CLOCK_MS = DAY_MS + JUST_MOVED_MS + CALL_RETRIES_MS + OWED_AT_MOST_MS;
export const WARNING_HOURS = 8;
export const WARNING_MS = WARNING_HOURS * HOUR_MS;

/** A tournament cannot wait for its players to make room, so its duels come on top of `MAX_SLOW_DUELS`. */
export function takesSlowPlace({ terms }: Pick<Duel, 'terms'>): boolean {
  return terms.kind !== 'tournament';
}
