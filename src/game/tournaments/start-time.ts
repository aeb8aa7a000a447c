import { Temporal } from 'temporal-polyfill';
import { searchKey } from '../../engine/character/names.js';
import { DAY_MS } from '../../engine/days.js';
import { msg } from '../../language/message.js';
import { currentLanguage } from '../../language/say.js';
import { quoted, Refusal } from '../refusal.js';

export const MAX_START_LENGTH = 40;
/** A server has one tournament at a time, so one may not hold the place for long. */
const MAX_DAYS_AHEAD = 7;
const A_MONDAY_MS = Date.UTC(2024, 0, 1);
const TYPED_TIME = /^(?:(\d{4}-\d\d-\d\d)|(\p{L}[\p{L}-]*)\.?,?)?\s*(\d{1,2})(?:[:.h](\d\d)?)?\s*(am|pm)?$/u;

/** Reads "20:00", "8pm", "sat 20:00" or "2027-01-02 20:00" as the next such moment in a time zone. */
export function readStartTime(typed: string, timeZone: string, nowMs: number): number {
  const unread = () => new Refusal(msg('tournament-start.unread', { typed: quoted(typed) }), 'tournament');
  const [, date, dayName, hours, minutes = '0', half] = TYPED_TIME.exec(typed.trim().toLowerCase()) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  const weekday = dayName ? weekdayNamed(dayName) : null;
  if (!hours || Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || weekday === 0) throw unread();

  const today = zoned(nowMs, timeZone).toPlainDate();
  const days = Array.from({ length: MAX_DAYS_AHEAD + 1 }, (_, ahead) => today.add({ days: ahead }));
  const startsAtMs = days
    .filter((day) => (date ? day.toString() === date : day.dayOfWeek === (weekday ?? day.dayOfWeek)))
    .map((day) => day.toZonedDateTime({ timeZone, plainTime: { hour, minute: Number(minutes) } }).epochMilliseconds)
    .find((atMs) => atMs > nowMs);
  if (startsAtMs) return startsAtMs;
  throw new Refusal(msg('tournament-start.too-far', { typed: quoted(typed), days: MAX_DAYS_AHEAD }), 'tournament');
}

/** The same day and time of day, whatever the clocks do meanwhile. */
export function aWeekOn(atMs: number, timeZone: string): number {
  return zoned(atMs, timeZone).add({ weeks: 1 }).epochMilliseconds;
}

function zoned(atMs: number, timeZone: string) {
  return Temporal.Instant.fromEpochMilliseconds(atMs).toZonedDateTimeISO(timeZone);
}

/** From 1 for Monday, by its first three letters or more in the reader's language or in English; 0 for none. */
function weekdayNamed(typed: string): number {
  const names = [currentLanguage().tag, 'en'].flatMap((tag) => {
    const { format } = new Intl.DateTimeFormat(tag, { weekday: 'long', timeZone: 'UTC' });
    return Array.from({ length: 7 }, (_, day) => searchKey(format(A_MONDAY_MS + day * DAY_MS)));
  });
  return typed.length < 3 ? 0 : (names.findIndex((name) => name.startsWith(searchKey(typed))) % 7) + 1;
}
