import { pickOne, pickWeighted, shuffled } from '../../src/engine/dice.js';
import { quickDice } from '../../src/engine/policies/quick-dice.js';

const GRAIN = 2 ** 24;

export type Chance = ReturnType<typeof chanceFrom>;

export function chanceFrom(seed: number) {
  const dice = quickDice(seed);
  const fraction = () => (dice.roll(GRAIN) - 1) / GRAIN;
  return {
    fraction,
    upTo: (most: number) => dice.roll(most),
    happens: (probability: number) => fraction() < probability,
    oneOf: <T>(options: readonly T[]) => (options.length > 0 ? pickOne(options, dice) : undefined),
    byWeight: <T extends { weight: number }>(options: readonly T[]) =>
      pickWeighted(options, ({ weight }) => weight, dice),
    shuffled: <T>(options: readonly T[]) => shuffled(options, dice),
  };
}
