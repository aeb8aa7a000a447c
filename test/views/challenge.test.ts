import { expect, it } from 'vitest';
import { buildPool, withHelp } from '../../src/engine/challenge/pool.js';
import { checkLimits } from '../../src/pictures/limits.js';
import { poolField } from '../../src/views/challenge/pool.js';
import { dicePicture, rollFields } from '../../src/views/challenge/roll.js';

const pool = withHelp(buildPool({ name: 'Ann', traits: { agile: 1 } }, 'agile'), { name: 'Bob' });

it('a pool names who helps, and gives the chance with a push beside the plain one', () => {
  expect(poolField('Ann', pool, { difficulty: 4 }, { mayPush: true })).toEqual({
    name: "Ann's pool: 4 dice",
    value:
      'Base +2 → **2**\nAgile +1 → **3**\nHelp from Bob +1 → **4**\nDifficulty 4: **6.3%** chance, or 31.6% with a push',
  });
});

it('a pushed roll shows the dice before and after, in words and in its picture', () => {
  const roll = { pool, difficulty: 3, beforePush: [1, 5, 2, 3], faces: [6, 5, 4, 1] };
  expect(rollFields('Ann', roll).at(-1).value).toMatch(
    /^`1`❌ `5`✅ `2`❌ `3`❌\n.*pushes.*\n`6`✅ `5`✅ `4`✅ `1`❌\n\*\*3 succ/,
  );
  const picture = dicePicture('A ledge', 'Ann', roll);
  expect(picture).toMatchObject({ isSuccess: true, rows: [{ faces: roll.beforePush }, { faces: roll.faces }] });
  expect(() => checkLimits(picture)).not.toThrow();
});

it('a pool too large to draw is still told in full', () => {
  const roll = { pool: withHelp(pool, { name: 'Everyone' }, 36), difficulty: 20, faces: Array(40).fill(6) };
  expect(dicePicture('A crowd', 'Ann', roll)).toBeUndefined();
  expect(rollFields('Ann', roll).at(-1).value.match(/✅/g)).toHaveLength(40);
});
