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

/** 1970 began on a Thursday. */
const DAYS_SINCE_MONDAY = 3;

/** Weeks since 1970, each from Monday in UTC. */
export function weekNumberOf(atMs: number): number {
  return Math.floor((dayNumberOf(atMs) + DAYS_SINCE_MONDAY) / 7);
}

export function endOfWeekMs(weekNumber: number): number {
  return ((weekNumber + 1) * 7 - DAYS_SINCE_MONDAY) * DAY_MS;
}
