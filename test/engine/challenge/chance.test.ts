import { describe, expect, it } from 'vitest';
import { MAX_DIFFICULTY } from '../../../src/engine/challenge/challenge.js';
import { chanceOf, contestChance, pushChance } from '../../../src/engine/challenge/chance.js';
import { canPush, passes, pushRoll, rollContest, rollPool } from '../../../src/engine/challenge/roll.js';
import { chanceText } from '../../../src/views/challenge/chance.js';

const poolOf = (dice) => ({ trait: 'strong', sources: [{ kind: 'base', dice }] });
const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const pushed = (roll, dice) => (canPush(roll) ? pushRoll(roll, dice) : roll);

/** Plays `play` once for every way that its dice can fall, and adds up the chances of the ways that pass. */
function bruteForce(play, faces) {
  let chance = 0;
  const path = [];
  do {
    let used = 0;
    const dice = {
      roll() {
        path[used] ??= 0;
        return faces[path[used++]];
      },
    };
    if (passes(play(dice))) chance += faces.length ** -used;
    while (path.at(-1) === faces.length - 1) path.pop();
    if (path.length > 0) path[path.length - 1]++;
  } while (path.length > 0);
  return chance;
}

const choose = (n, k) => upTo(k).reduce((ways, i) => (ways * BigInt(n - i + 1)) / BigInt(i), 1n);
const waysToReach = (dice, needed) =>
  upTo(dice, 0).reduce((ways, hits) => ways + (hits >= needed ? choose(dice, hits) : 0n), 0n);

describe('the exact chance', () => {
  it('is 50% for five dice at difficulty 3', () => {
    expect(chanceText(chanceOf(5, 3))).toBe('50%');
  });

  it.each(upTo(5))('matches every fall of %i six-sided dice', (size) => {
    for (const difficulty of upTo(size + 1)) {
      const counted = bruteForce((dice) => rollPool(poolOf(size), difficulty, dice), upTo(6));
      expect(chanceOf(size, difficulty)).toBeCloseTo(counted, 11);
    }
  });

  // Three faces fail and three succeed, so one of each stands for them all.
  it.each(upTo(9))('matches every fall of %i dice and of the push after it', (size) => {
    for (const difficulty of upTo(size + 1)) {
      const counted = bruteForce((dice) => pushed(rollPool(poolOf(size), difficulty, dice), dice), [3, 4]);
      expect(chanceOf(size, difficulty, { pushing: true })).toBe(counted);
    }
  });

  it('matches a count in whole numbers for every pool up to 26 and every difficulty', () => {
    for (const size of upTo(26)) {
      for (const difficulty of upTo(MAX_DIFFICULTY)) {
        expect(chanceOf(size, difficulty)).toBe(Number(waysToReach(size, difficulty)) / 2 ** size);
        const withPush = upTo(size, 0).reduce(
          (ways, kept) => ways + choose(size, kept) * waysToReach(size - kept, difficulty - kept) * 2n ** BigInt(kept),
          0n,
        );
        expect(chanceOf(size, difficulty, { pushing: true })).toBe(Number(withPush) / 4 ** size);
      }
    }
  });

  it.each(upTo(9, 2))('matches every fall of a contest against %i dice', (opposing) => {
    for (const size of upTo(5, 2)) {
      const contest = (dice) => rollContest(poolOf(size), { name: 'Rival', pool: poolOf(opposing) }, dice);
      expect(contestChance(size, opposing)).toBe(bruteForce(contest, [3, 4]));
      const counted = bruteForce((dice) => pushed(contest(dice), dice), [3, 4]);
      expect(contestChance(size, opposing, { pushing: true })).toBe(counted);
    }
  });

  it('of a push counts only the dice that failed', () => {
    const roll = { pool: poolOf(5), difficulty: 4, faces: [1, 2, 1, 5, 5] };
    expect(pushChance(roll)).toBe(0.5);
    expect(bruteForce((dice) => pushRoll(roll, dice), upTo(6))).toBeCloseTo(0.5, 12);
  });

  it('is printed as 0% only when the pool is too small, and never as 100%', () => {
    for (const size of [...upTo(30), 60, 130]) {
      for (const difficulty of upTo(MAX_DIFFICULTY)) {
        for (const pushing of [false, true]) {
          const printed = chanceText(chanceOf(size, difficulty, { pushing }));
          expect(printed === '0%').toBe(difficulty > size);
          expect(printed).not.toBe('100%');
        }
      }
      expect(chanceText(contestChance(size, 2, { pushing: true }))).not.toBe('100%');
    }
    expect([chanceOf(4, 2), chanceOf(12, 12), chanceOf(12, 1)].map(chanceText)).toEqual([
      '68.8%',
      'under 0.1%',
      'over 99.9%',
    ]);
  });
});
