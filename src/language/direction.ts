const RIGHT_TO_LEFT = '\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}';
const CONTROLS = '\\u202a-\\u202e\\u2066-\\u2069';
const [OPEN, CLOSE] = ['\u2068', '\u2069'];

const NEEDS_CARE = new RegExp(`[${RIGHT_TO_LEFT}${CONTROLS}]`, 'u');
const ALREADY_ISOLATED = `${OPEN}[^${CONTROLS}\\n]*${CLOSE}`;
/** Right-to-left words, with whatever spaces, figures and punctuation stand between them. */
const RUN = `[${RIGHT_TO_LEFT}](?:[^\\p{L}${RIGHT_TO_LEFT}${CONTROLS}\\n]*[${RIGHT_TO_LEFT}])*[\\p{M}\\d]*`;
const PIECES = new RegExp(`(${ALREADY_ISOLATED})|(${RUN})|[${CONTROLS}]`, 'gu');

/**
 * Fences off right-to-left words, which would otherwise pull the figures after them to their other side, and drops
 * any mark that could turn the rest of a line round. Other text is returned as it is, and a second pass changes nothing.
 */
export function isolated(text: string): string {
  if (!NEEDS_CARE.test(text)) return text;
  return text.replace(PIECES, (_, kept?: string, run?: string) => kept ?? (run ? OPEN + run + CLOSE : ''));
}
