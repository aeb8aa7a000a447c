export const MAX_NAME_LENGTH = 32;

export type NameProblem =
  { reason: 'empty' | 'too-long' | 'no-letter' | 'stacked-marks' | 'link' } | { reason: 'symbol'; symbol: string };

/** Letters, marks and digits of any script, and the punctuation that real names have. */
const FORBIDDEN = /[^\p{L}\p{M}\p{Nd} '’.,\-・·\u200c\u200d]|[\u115f\u1160\u3164\uffa0]/u;

export function tidyName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

export function nameProblem(name: string): NameProblem | null {
  if (name === '') return { reason: 'empty' };
  if ([...name].length > MAX_NAME_LENGTH) return { reason: 'too-long' };
  const symbol = FORBIDDEN.exec(name)?.[0];
  if (symbol) return { reason: 'symbol', symbol };
  if (!/[\p{L}\p{Nd}]/u.test(name)) return { reason: 'no-letter' };
  if (/\p{M}{4}/u.test(name)) return { reason: 'stacked-marks' };
  return /[a-z0-9]{2}\.(com|net|org|gg|io|ru|xyz)\b/i.test(name) ? { reason: 'link' } : null;
}

/** The form in which typed text is compared: no case, accents or curly apostrophes. */
export function searchKey(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Cc}|\p{Cs}/gu, '')
    .normalize('NFC')
    .replaceAll('’', "'")
    .toLowerCase()
    .trim();
}

interface Named {
  id: string;
  name: string;
}

/** The entries whose name holds the typed text, those that begin with it first. */
export function searchNames<T extends { name: string }>(entries: readonly T[], typed: string): T[] {
  const key = searchKey(typed);
  const found = entries.filter(({ name }) => searchKey(name).includes(key));
  const begins = ({ name }: T) => Number(searchKey(name).startsWith(key));
  return found.sort((a, b) => begins(b) - begins(a));
}

/** What typed text means: an id, a whole name, or a part of just one name. */
export function resolveName<T extends Named>(entries: readonly T[], typed: string): T | undefined {
  const key = searchKey(typed);
  if (key === '') return undefined;
  const exact = entries.find(({ id }) => id === key) ?? entries.find(({ name }) => searchKey(name) === key);
  const partial = exact ? [exact] : searchNames(entries, typed);
  return partial.length === 1 ? partial[0] : undefined;
}
