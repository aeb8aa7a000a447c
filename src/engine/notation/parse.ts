/** `length` leaves out spaces. With `label`, it is what a button's id has room for. */
export const LIMITS = {
  length: 45,
  label: 40,
  dice: 100,
  sides: 1000,
  number: 1_000_000,
  explodingDice: 50,
  explosionsEach: 20,
} as const;

export type Comparison = '>=' | '<=' | '>' | '<' | '=';

export interface Handful {
  count: number;
  sides: number | 'fate';
  explodes: boolean;
  keep?: { which: 'highest' | 'lowest'; count: number };
  /** Counts the dice that meet it, in place of adding them up. */
  target?: { is: Comparison; face: number };
}

export type Term = { sign: 1 | -1; text: string } & ({ number: number } | Handful);

export interface Notation {
  /** In lower case and without spaces. It reads as the same notation. */
  text: string;
  terms: Term[];
}

export type Reason =
  | 'term'
  | 'sides'
  | 'target'
  | 'operator'
  | 'no-dice'
  | 'length'
  | 'dice-limit'
  | 'sides-limit'
  | 'number-limit'
  | 'keep'
  | 'endless'
  | 'explosion-limit';

/** `at` is the place in the typed text, from 0. */
export interface Mistake {
  reason: Reason;
  at: number;
}

const SIGN = /\s*([+−-]?)\s*/y;
const NUMBER = /\d+/y;
const HANDFUL =
  /(?<count>\d*)d(?<sides>\d+|[f%])?(?<bang>\s*!)?(?:\s*k(?<which>[hl]?)(?<kept>\d*))?(?:\s*(?<is>[<>]=?|=)\s*(?<face>\d*))?/diy;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const compact = (text: string) => text.replace(/\s/g, '').replaceAll('−', '-').toLowerCase();

export function parseNotation(typed: string): Notation | Mistake {
  const text = compact(typed);
  if (text.length > LIMITS.length) return { reason: 'length', at: 0 };
  const terms: Term[] = [];
  let at = 0;
  do {
    const [lead = '', operator = ''] = matchAt(SIGN, typed, at) ?? [];
    at += lead.length;
    if (terms.length > 0 && operator === '') return { reason: 'operator', at };
    const found = matchAt(HANDFUL, typed, at) ?? matchAt(NUMBER, typed, at);
    if (!found) return { reason: 'term', at };
    const read = found.groups ? readHandful(found, terms) : readNumber(found);
    if ('reason' in read) return read;
    terms.push({ sign: operator === '' || operator === '+' ? 1 : -1, text: compact(found[0]), ...read });
    at += found[0].length;
  } while (typed.slice(at).trim() !== '');
  return terms.some((term) => 'sides' in term) ? { text, terms } : { reason: 'no-dice', at: 0 };
}

function readNumber(found: RegExpExecArray): { number: number } | Mistake {
  const number = Number(found[0]);
  return number > LIMITS.number ? { reason: 'number-limit', at: found.index } : { number };
}

function readHandful(found: RegExpExecArray, earlier: Term[]): Handful | Mistake {
  const { count: typedCount = '', sides: typedSides, bang, which, kept, is, face } = found.groups ?? {};
  const mistake = (reason: Reason, part: string) => ({ reason, at: found.indices?.groups?.[part]?.[0] ?? found.index });
  if (typedSides === undefined) return { reason: 'sides', at: found.index + typedCount.length + 1 };
  const count = Number(typedCount || 1);
  const sides = typedSides === '%' ? 100 : /f/i.test(typedSides) ? 'fate' : Number(typedSides);
  const handfuls = earlier.filter((term) => 'sides' in term);
  const withThese = (others: Handful[]) => others.reduce((total, other) => total + other.count, count);
  if (count < 1 || withThese(handfuls) > LIMITS.dice) return mistake('dice-limit', 'count');
  if (sides !== 'fate' && (sides < 1 || sides > LIMITS.sides)) return mistake('sides-limit', 'sides');

  const handful: Handful = { count, sides, explodes: bang !== undefined };
  if (handful.explodes) {
    if (sides === 'fate' || sides === 1) return mistake('endless', 'bang');
    if (withThese(handfuls.filter(({ explodes }) => explodes)) > LIMITS.explodingDice) {
      return mistake('explosion-limit', 'bang');
    }
  }
  if (which !== undefined) {
    handful.keep = { which: /l/i.test(which) ? 'lowest' : 'highest', count: Number(kept || 1) };
    if (handful.keep.count < 1 || handful.keep.count > count) return mistake('keep', 'kept');
  }
  if (is !== undefined) {
    if (!face) return mistake('target', 'face');
    handful.target = { is: is as Comparison, face: Number(face) };
  }
  return handful;
}
