import { expect, test } from 'vitest';
import { chanceOf, groupChance, leadChance } from '../../../src/engine/challenge/chance.js';
import { endingOfGathered, passesNeeded } from '../../../src/engine/challenge/group.js';

/** The share of all the ways that these pools can fall in which the rules give this ending. */
function shareOf(ending, audience, pools, difficulty) {
  const falls = 2 ** pools.reduce((a, b) => a + b);
  let found = 0;
  for (let fall = 0; fall < falls; fall++) {
    let die = 0;
    const rolls = pools.map((length) => ({
      difficulty,
      faces: Array.from({ length }, () => 3 + ((fall >> die++) & 1)),
    }));
    found += Number(endingOfGathered(audience, rolls) === ending);
  }
  return found / falls;
}

test.each([[[4]], [[2, 5]], [[2, 4, 5]], [[1, 2, 3, 4]], [[2, 2, 2, 2, 3]]])(
  'the odds of a group of %j are exact',
  (pools) => {
    for (const difficulty of [1, 2, 3, 6]) {
      const chances = pools.map((dice) => chanceOf(dice, difficulty));
      expect(groupChance(chances, passesNeeded(pools.length))).toBe(shareOf('success', 'named', pools, difficulty));
    }
  },
);

test('the odds of a contest are exact, before and after the first roll', () => {
  for (const first of [1, 2, 4, 5]) {
    for (const second of [1, 3, 5]) {
      expect(leadChance({ dice: first }, { dice: second })).toBe(shareOf('success', 'contest', [first, second]));
      expect(leadChance({ dice: second }, { dice: first })).toBe(shareOf('failure', 'contest', [first, second]));
    }
  }
  expect([leadChance({ score: 2 }, { dice: 4 }), leadChance({ dice: 4 }, { score: 2 })]).toEqual([5 / 16, 5 / 16]);
});
