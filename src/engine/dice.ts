import { hash } from 'node:crypto';

export interface Dice {
  /** A number from 1 to `sides`. */
  roll(sides: number): number;
  /** How many rolls have been made, which is also the number of the latest. */
  readonly count: number;
}

export type Roll = [sides: number, value: number];

const WORD_VALUES = 2 ** 32;

/** What a match shows of its seed while it is being played. */
export function seedHash(seed: string): string {
  return hash('sha256', seed);
}

/** The `n`-th roll of a seed, counted from 1. The formula is public: records are checked against it. */
export function nthRoll(seed: string, n: number, sides: number): number {
  // Words past the last whole multiple of `sides` would favour the low faces.
  const limit = WORD_VALUES - (WORD_VALUES % sides);
  for (let attempt = 0; ; attempt++) {
    const word = Number.parseInt(hash('sha256', `${seed}:${n}:${attempt}`).slice(0, 8), 16);
    if (word < limit) return (word % sides) + 1;
  }
}

/** A match's dice, going on after `count` earlier rolls. `rolls` collects the new ones for the record. */
export class SeededDice implements Dice {
  readonly rolls: Roll[] = [];
  readonly #seed: string;
  count: number;

  constructor(seed: string, count = 0) {
    this.#seed = seed;
    this.count = count;
  }

  roll(sides: number): number {
    const value = nthRoll(this.#seed, ++this.count, sides);
    this.rolls.push([sides, value]);
    return value;
  }
}

export function pickOne<T>(options: readonly T[], dice: Dice): T {
  const picked = options[options.length > 1 ? dice.roll(options.length) - 1 : 0];
  if (picked === undefined) throw new RangeError('Nothing to pick from');
  return picked;
}

export function pickWeighted<T>(options: readonly T[], weightOf: (option: T) => number, dice: Dice): T {
  if (options.length < 2) return pickOne(options, dice);
  let remaining = dice.roll(options.reduce((total, option) => total + weightOf(option), 0));
  for (const option of options) {
    remaining -= weightOf(option);
    if (remaining <= 0) return option;
  }
  throw new RangeError('Weights must be positive integers');
}

export function shuffled<T>(options: readonly T[], dice: Dice): T[] {
  const left = [...options];
  return options.flatMap(() => left.splice(left.length > 1 ? dice.roll(left.length) - 1 : 0, 1));
}
