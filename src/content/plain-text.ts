import { STACKED_MARKS } from '../engine/character/names.js';

const LOOKALIKES: Record<string, string> = {
  '*': '∗',
  _: 'ˍ',
  '~': '∼',
  '`': 'ˋ',
  '|': '¦',
  '\\': '⧵',
  '<': '‹',
  '>': '›',
  '[': '⟦',
  ']': '⟧',
  '@': '＠',
};

/**
 * Text that Discord shows as it is, on one line: no formatting, mention or link. Signs are swapped for lookalikes and
 * not escaped, since the same name goes into embeds, buttons and pictures, and only embeds know backslashes.
 */
export function plainText(text: string): string {
  if (/^[a-z0-9][a-z0-9-]*$/.test(text)) return text;
  const plain = text
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/\p{M}{4,}/gu, (marks) => (STACKED_MARKS.test(marks) ? [...marks].slice(0, 3).join('') : marks))
    .trim()
    .replace(/[*_~`|\\<>[\]@]/g, (sign) => LOOKALIKES[sign] ?? sign)
    .replace(/(?<=:|\.[a-z]{2,10})\//gi, '∕')
    .replace(/^-(?=[ #])/, '–')
    .replace(/^#(?=#* )/, '＃');
  return plain || '?';
}
