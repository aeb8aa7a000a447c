import { describe, expect, it } from 'vitest';
import { nthRoll, pickOne, pickWeighted, SeededDice, seedHash, shuffled } from '../../../src/engine/dice.js';
import { quickDice } from '../../../src/engine/policies/index.js';

/** With this many sides a quarter of all words are rejected, so a modulo bias would be plain to see. */
const AWKWARD_SIDES = 3 * 2 ** 30;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

function chiSquare(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = values.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe('a match’s dice', () => {
  it('match rolls worked out from the formula with Python’s hashlib', () => {
    expect(times(10, (n) => nthRoll('dicehold', n, 20))).toEqual([9, 2, 7, 7, 1, 20, 16, 18, 20, 9]);
    expect(times(6, (n) => nthRoll('dicehold', n, AWKWARD_SIDES))).toEqual([
      2584279989, 324836605, 1772119007, 1445280087, 1072202281, 242667480,
    ]);
    expect(seedHash('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  });

  it('have no modulo bias', () => {
    const thirds = times(6000, (n) => Math.floor((nthRoll('bias', n, AWKWARD_SIDES) - 1) / 2 ** 30));
    expect(chiSquare(thirds, 3)).toBeLessThan(13.8);
  });

  it('go on from a stored count and record the new rolls', () => {
    const dice = new SeededDice('dicehold', 3);
    const rolled = [dice.roll(20), dice.roll(6)];
    expect(rolled).toEqual([nthRoll('dicehold', 4, 20), nthRoll('dicehold', 5, 6)]);
    expect(dice).toMatchObject({
      count: 5,
      rolls: [
        [20, rolled[0]],
        [6, rolled[1]],
      ],
    });
  });
});

// Each limit is the chi-square that fair dice pass 999 times in 1,000.
describe.each([
  ['seeded dice', () => new SeededDice('fair')],
  ['quick dice', () => quickDice(1)],
])('%s', (_, make) => {
  it('roll an even d20', () => {
    const dice = make();
    const rolls = times(20_000, () => dice.roll(20));
    expect([Math.min(...rolls), Math.max(...rolls)]).toEqual([1, 20]);
    expect(chiSquare(rolls, 20)).toBeLessThan(43.8);
  });

  it('shuffle into every order equally', () => {
    const dice = make();
    expect(
      chiSquare(
        times(6000, () => shuffled(['a', 'b', 'c'], dice).join()),
        6,
      ),
    ).toBeLessThan(20.5);
  });
});

it('gives quick dice of neighbouring seeds unrelated rolls', () => {
  const pairs = times(7200, (n) => [quickDice(2 * n).roll(6), quickDice(2 * n + 1).roll(6)].join());
  expect(chiSquare(pairs, 36)).toBeLessThan(66.6);
});

it('picks in proportion to weight', () => {
  const weights = { a: 1, b: 0, c: 3 };
  const picks = times(4, (face) => pickWeighted(['a', 'b', 'c'], (key) => weights[key], { roll: () => face }));
  expect(picks).toEqual(['a', 'c', 'c', 'c']);
});

it('spends no roll on a choice of one, and refuses a choice of none', () => {
  const dice = new SeededDice('idle');
  expect([pickOne(['a'], dice), dice.count]).toEqual(['a', 0]);
  expect(() => pickOne([], dice)).toThrow('Nothing to pick from');
});
