import { msg } from '../../language/message.js';
import { quoted, Refusal } from '../refusal.js';

const REGIONS = ['', 'Africa/', 'America/', 'Asia/', 'Atlantic/', 'Australia/', 'Europe/', 'Indian/', 'Pacific/'];

const spelling = (typed: string) => typed.trim().normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, '_');

/** The zones that typed text could mean: one that it names outright, then those with it in their names. */
export function timeZonesLike(typed: string): string[] {
  const part = spelling(typed).toLowerCase();
  const holding = ['UTC', ...Intl.supportedValuesOf('timeZone')].filter((zone) => zone.toLowerCase().includes(part));
  return [...new Set([zoneNamed(typed) ?? [], holding].flat())];
}

export function requireTimeZone(typed: string): string {
  const [first, second] = timeZonesLike(typed);
  const zone = zoneNamed(typed) ?? (second ? null : first);
  if (zone) return zone;
  throw new Refusal(msg('no-such-time-zone', { typed: quoted(typed) }));
}

/** By its whole name or its city's. `Intl` lists only one name for each zone, but knows them all. */
function zoneNamed(typed: string): string | undefined {
  for (const region of REGIONS) {
    try {
      return new Intl.DateTimeFormat('en', { timeZone: region + spelling(typed) }).resolvedOptions().timeZone;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return undefined;
}
