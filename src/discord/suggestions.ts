import { searchNames } from '../engine/character/names.js';
import type { Suggestion } from './request.js';

/** Autocomplete over things with names, whatever the case and accents. The value is the id. */
export function suggestNames<T extends { id: string; name: string }>(
  entries: readonly T[],
  typed: string,
  noteOf?: (entry: T) => string,
): Suggestion[] {
  return searchNames(entries, typed).map((entry) => ({
    name: noteOf ? `${entry.name} · ${noteOf(entry)}` : entry.name,
    value: entry.id,
  }));
}
