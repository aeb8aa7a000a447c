import type { Dice } from '../dice.js';
import { type Comparison, type Handful, LIMITS, type Notation, type Term } from './parse.js';

export interface Die {
  /** A Fate die's is -1, 0 or 1. */
  face: number;
  /** The next die was added for it. */
  hasExploded: boolean;
  isKept: boolean;
  /** Only for a kept die of a handful that counts successes. */
  isSuccess?: boolean;
}

export interface Thrown {
  notation: string;
  /** `value` is without the term's sign. */
  parts: { term: Term; dice: Die[]; value: number }[];
  total: number;
}

const MEETS: Record<Comparison, (face: number, target: number) => boolean> = {
  '>=': (face, target) => face >= target,
  '<=': (face, target) => face <= target,
  '>': (face, target) => face > target,
  '<': (face, target) => face < target,
  '=': (face, target) => face === target,
};

export function throwNotation({ text, terms }: Notation, source: Dice): Thrown {
  const parts = terms.map((term) => {
    if ('number' in term) return { term, dice: [], value: term.number };
    const dice = throwHandful(term, source);
    const worths = dice.map(({ face, isKept, isSuccess }) => (isKept ? Number(isSuccess ?? face) : 0));
    return { term, dice, value: worths.reduce((sum, worth) => sum + worth, 0) };
  });
  return { notation: text, parts, total: parts.reduce((sum, { term, value }) => sum + term.sign * value, 0) };
}

/** Explosions come first, and each adds a die of its own; then some are kept; then those are counted. */
function throwHandful({ count, sides, explodes, keep, target }: Handful, source: Dice): Die[] {
  const dice: Die[] = [];
  for (let thrown = 0, explosions = 0; thrown < count; ) {
    const face = sides === 'fate' ? source.roll(3) - 2 : source.roll(sides);
    const hasExploded = explodes && face === sides && explosions < LIMITS.explosionsEach;
    dice.push({ face, hasExploded, isKept: true });
    explosions = hasExploded ? explosions + 1 : 0;
    if (!hasExploded) thrown++;
  }
  if (keep) {
    const bestFirst = dice.toSorted((a, b) => (keep.which === 'highest' ? b.face - a.face : a.face - b.face));
    for (const die of bestFirst.slice(keep.count)) die.isKept = false;
  }
  for (const die of dice) if (target && die.isKept) die.isSuccess = MEETS[target.is](die.face, target.face);
  return dice;
}
