import { isolated } from '../language/direction.js';
import { t } from '../language/say.js';

const ZERO_WIDTH = '\u200b';
const BAR_CELLS = 10;
/** Most text is a name or a phrase like this, which needs no escaping. */
const ONLY_WORDS = /^[a-z](?:[a-z\d ,;'!%()+−-]|: )*$/i;

/** Makes text that a player or a pack wrote show as typed: no markup, mention or link, and no line turned round. */
export function plain(text: string): string {
  if (ONLY_WORDS.test(text)) return text;
  return isolated(text.replace(/[^\P{Cc}\n]|\p{Cs}/gu, ''))
    .replace(/[\\*_~|`[\]<]/g, '\\$&')
    .replace(/^(\s*)([>#-])/gm, '$1\\$2')
    .replace(/^(\s*\d+)\./gm, '$1\\.')
    .replace(/@|:(?=\/\/)|\.(?=gg\/|com\/)/gi, `$&${ZERO_WIDTH}`);
}

/** Cuts to a number of code points, which is how Discord counts. */
export function cut(text: string, max: number): string {
  if (text.length <= max) return text;
  const characters = [...text];
  if (characters.length <= max) return text;
  return `${characters
    .slice(0, Math.max(0, max - 1))
    .join('')
    .replace(/\\+$/, '')}…`;
}

/** Typed text as a screen repeats it: on one line, cut short, and escaped. */
export function echoed(typed: string, max = 60): string {
  return plain(cut(typed.replace(/\s+/g, ' '), max));
}

/** Joins the phrases that are there, with a dot between. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts
    .filter((part): part is string => !!part)
    .map(isolated)
    .join(' · ');
}

/** "A, B, C", with no "and". */
export function commas([first = '', ...others]: readonly string[]): string {
  return others.reduce((before, next) => t('series', { before, next }), first);
}

/** Anything left shows as at least one cell, and anything missing as at least one gap. */
export function bar(value: number, max: number): string {
  const exact = Math.round((BAR_CELLS * value) / max);
  const filled = value <= 0 ? 0 : value >= max ? BAR_CELLS : Math.min(BAR_CELLS - 1, Math.max(1, exact));
  return '▰'.repeat(filled) + '▱'.repeat(BAR_CELLS - filled);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Discord shows it as "in 40 seconds", and keeps it current. */
export function fromNow(atMs: number): string {
  return `<t:${Math.ceil(atMs / 1000)}:R>`;
}

/** Joins the parts that are there, one to a line. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}
