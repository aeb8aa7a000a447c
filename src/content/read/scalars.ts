import { spelling } from '../problems.js';

const YES = ['true', 'yes', 'y', 'on', '1', 'x', 'wahr', 'vrai', 'verdadero'];
const NO = ['false', 'no', 'n', 'off', '0', 'falsch', 'faux', 'falso'];

export function readFlag(text: string): boolean | undefined {
  const word = text.toLowerCase();
  if (YES.includes(word)) return true;
  return NO.includes(word) ? false : undefined;
}

/** `1.000` and `1,000` are one or a thousand, depending on the country; `1.250` may be no whole number at all. */
export function isAmbiguousNumber(text: string): boolean {
  return /^[1-9]\d{0,2}(\.\d{3}|,000)$/.test(signAndDigits(text).digits);
}

/** A number as people and spreadsheets write it: `+5`, `−5`, `(5)`, `'-5`, `5.0`, `5,00`, `1 200`, `1,200`. */
export function readNumber(text: string): number | undefined {
  if (text.length > 40 || isAmbiguousNumber(text)) return undefined;
  const { sign, digits } = signAndDigits(text);
  const isGrouped = /^[1-9]\d{0,2}([, '’]\d{3})+(\.\d+)?$/.test(digits);
  const plain = isGrouped ? digits.replace(/[, '’]/g, '') : digits.replace(',', '.');
  // Adding 0 turns -0 into 0.
  return /^\d+(\.\d*)?(e[+-]?\d+)?$/i.test(plain) ? sign * Number(plain) + 0 : undefined;
}

function signAndDigits(written: string): { sign: number; digits: string } {
  const text = written
    .slice(0, 40)
    .normalize('NFKC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/[\u2010-\u2015\u2212]/g, '-');
  const negative = /^(?:- ?(.*)|\((.*)\)|(.*)-)$/.exec(text);
  if (!negative) return { sign: 1, digits: text.replace(/^\+ ?/, '') };
  return { sign: -1, digits: negative[1] ?? negative[2] ?? negative[3] ?? '' };
}

/** The choice that `text` spells, in any case or spacing. */
export function readChoice<T>(text: string, choices: readonly T[]): T | undefined {
  const key = spelling(text);
  return choices.find((choice) => choice === text) ?? choices.find((choice) => spelling(String(choice)) === key);
}
