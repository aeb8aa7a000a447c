import { searchKey, tidyName } from '../engine/character/names.js';
import type { Entry } from './message.js';
import { nameOf } from './say.js';

/** An entry answers to its name as written, and to its name in the reader's language. */
function namesOf(entry: Entry): string[] {
  const translated = nameOf(entry);
  return translated === entry.name ? [translated] : [translated, entry.name];
}

const keysOf = (entry: Entry) => namesOf(entry).map(searchKey);

/** The entries whose name holds the typed text, those that begin with it first. */
export function searchNames<T extends Entry>(entries: readonly T[], typed: string): T[] {
  const key = searchKey(typed);
  const found = entries.filter((entry) => keysOf(entry).some((name) => name.includes(key)));
  const beginning = found.filter((entry) => keysOf(entry).some((name) => name.startsWith(key)));
  return [...new Set([...beginning, ...found])];
}

/** The entries that have the typed text as their id or whole name. The closest spelling wins, so several are a tie. */
export function whollyNamed<T extends Entry>(entries: readonly T[], typed: string): T[] {
  const [key, spelling] = [searchKey(typed), tidyName(typed)];
  const preferences: ((entry: T) => boolean)[] = [
    ({ id }) => id === spelling,
    (entry) => namesOf(entry).includes(spelling),
    (entry) => namesOf(entry).some((name) => name.toLowerCase() === spelling.toLowerCase()),
    ({ id }) => id === key,
  ];
  return preferences.reduce(
    (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
    entries.filter((entry) => entry.id === key || keysOf(entry).includes(key)),
  );
}

/** All that typed text could mean. A whole name is never taken for part of another. */
export function meaningsOf<T extends Entry>(entries: readonly T[], typed: string): T[] {
  if (searchKey(typed) === '') return [];
  const whole = whollyNamed(entries, typed);
  return whole.length > 0 ? whole : searchNames(entries, typed);
}

/** The one entry that typed text means. A tie is never guessed at: `meaningsOf` gives the entries to ask about. */
export function resolveName<T extends Entry>(entries: readonly T[], typed: string): T | undefined {
  const [meant, other] = meaningsOf(entries, typed);
  return other ? undefined : meant;
}
