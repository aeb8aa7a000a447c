export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

/** Days since 1970, in UTC. */
export function dayNumberOf(atMs: number): number {
  return Math.floor(atMs / DAY_MS);
}

export function endOfDayMs(dayNumber: number): number {
  return (dayNumber + 1) * DAY_MS;
}
