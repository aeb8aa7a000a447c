import type { Entry } from '../language/message.js';
import { nameOf } from '../language/say.js';
import { searchNames } from '../language/search.js';
import { dotted } from '../views/text.js';
import type { Suggestion } from './request.js';

/** Autocomplete over things with names, in English or the reader's language. The value is the id. */
export function suggestNames<T extends Entry>(
  entries: readonly T[],
  typed: string,
  noteOf?: (entry: T) => string,
): Suggestion[] {
  return searchNames(entries, typed).map((entry) => ({
    name: dotted(nameOf(entry), noteOf?.(entry)),
    value: entry.id,
  }));
}
