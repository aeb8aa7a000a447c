import type { Dice } from '../dice.js';

const WORD_VALUES = 2 ** 32;

/** Repeatable dice for policies and simulations (SplitMix32). They can be predicted, so no match rolls them. */
export function quickDice(seed: number): Dice {
  return new QuickDice(seed);
}

class QuickDice implements Dice {
  count = 0;
  #state: number;

  constructor(seed: number) {
    this.#state = scramble(seed | 0);
  }

  roll(sides: number): number {
    this.count++;
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return Math.floor(((scramble(this.#state) >>> 0) / WORD_VALUES) * sides) + 1;
  }
}

function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}
