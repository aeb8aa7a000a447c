export const MAX_NAME_LENGTH = 32;

export type NameProblem =
  { reason: 'empty' | 'too-long' | 'no-letter' | 'stacked-marks' | 'link' } | { reason: 'symbol'; symbol: string };

/** Letters, marks and numerals, any script's own punctuation, and the shared signs that real names have. */
const FORBIDDEN =
  /[^\p{L}\p{M}\p{Nd}\p{Nl}\p{P} ＝\u180e\u200c\u200d]|(?![-'‘’.,‐‑·‧・･゠،])(?=\p{sc=Common})\p{P}|[\u115f\u1160\u3164\uffa0]/u;

/**
 * Marks piled up to spill over other lines: four loose accents, one mark four times over, or more than any syllable
 * has. A Burmese one can have seven.
 */
export const STACKED_MARKS = /(?:(?=\p{sc=Inherited})\p{M}){4}|(\p{M})\1{3}|\p{M}{8}/u;

/** Accents, the optional vowel points of Hebrew and Arabic, and what cannot be seen. Other scripts' marks are spelling. */
const IGNORED =
  /[\u0300-\u036f]|(?=\p{M})[\u0591-\u05c7]|[\u064b-\u065f]|\u0640|\u0670|\p{Default_Ignorable_Code_Point}|\p{Cc}|\p{Cs}/gu;

/** Letters that Unicode's collation counts as another with an accent, or as two, though they do not decompose. */
const BASE_LETTERS: Record<string, string> = { ς: 'σ', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', æ: 'ae', œ: 'oe' };

export function tidyName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

export function nameProblem(name: string): NameProblem | null {
  if (name === '') return { reason: 'empty' };
  if ([...name].length > MAX_NAME_LENGTH) return { reason: 'too-long' };
  const symbol = FORBIDDEN.exec(name)?.[0];
  if (symbol) return { reason: 'symbol', symbol };
  if (!/[\p{L}\p{Nd}]/u.test(name)) return { reason: 'no-letter' };
  if (STACKED_MARKS.test(name)) return { reason: 'stacked-marks' };
  return /[a-z0-9]{2}\.(com|net|org|gg|io|ru|xyz)\b/i.test(name) ? { reason: 'link' } : null;
}

/**
 * The form in which typed text is compared: no case, accents or curly apostrophes. Going by way of the capitals folds
 * ı with i and ß with ss. It is stored with each character, so a change here takes a migration.
 */
export function searchKey(text: string): string {
  return text
    .normalize('NFKD')
    .replace(IGNORED, '')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/[^ -~]/g, (letter) => BASE_LETTERS[letter] ?? letter)
    .replace(/[‘’ʻʼ׳]/g, "'")
    .normalize('NFC')
    .trim();
}
