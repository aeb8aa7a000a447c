import { expect, test } from 'vitest';
import { pickOne, SeededDice } from '../../../src/engine/dice.js';
import { LIMITS, parseNotation } from '../../../src/engine/notation/parse.js';
import { throwNotation } from '../../../src/engine/notation/throw.js';

/** The mean over every way that the dice can fall, each weighed by its chance. */
function exactMean(text) {
  const notation = parseNotation(text);
  let mean = 0;
  for (let fall = []; ; ) {
    let at = 0;
    const roll = (sides) => {
      fall[at] ??= { face: 1, sides };
      return fall[at++].face;
    };
    const { total } = throwNotation(notation, { count: 0, roll });
    mean += fall.reduce((share, { sides }) => share / sides, total);
    fall = fall.slice(0, fall.findLastIndex(({ face, sides }) => face < sides) + 1);
    if (fall.length === 0) return mean;
    fall.at(-1).face++;
  }
}

test.each([
  ['2D6 + 3', 10],
  ['d20 - 1d4 − 2', 6],
  ['-d6', -3.5],
  ['d%', 50.5],
  ['4d6kh3', 15869 / 1296],
  ['2d20kh1', 13.825],
  ['2d20kl1', 7.175],
  ['6d6>=4', 3],
  ['3d10>7', 0.9],
  ['3d6<=2 + 2d6<2 + d6=6', 1.5],
  ['2d6kh1>=4', 0.75],
  ['d6!', 4.2],
  ['2d6!>=5', 0.8],
  ['4dF', 0],
  ['2dFkh1', 4 / 9],
])('the mean of %s is %d', (text, mean) => {
  expect(exactMean(text)).toBeCloseTo(mean, 10);
});

test.each([
  ['', 'term', 0],
  ['2d6 + ', 'term', 6],
  ['2d', 'sides', 2],
  ['2d6 x 3', 'operator', 4],
  ['1 2d6', 'operator', 2],
  ['6d6>=', 'target', 5],
  ['7', 'no-dice', 0],
  ['0d6', 'dice-limit', 0],
  ['60d6+41d6', 'dice-limit', 5],
  ['99999999999999999999d6', 'dice-limit', 0],
  ['d1001', 'sides-limit', 1],
  ['d0', 'sides-limit', 1],
  ['d6+1000001', 'number-limit', 3],
  ['2d6kh3', 'keep', 5],
  ['d1!', 'endless', 2],
  ['4dF!', 'endless', 3],
  ['51d6!', 'explosion-limit', 4],
  [`d6${'+1'.repeat(22)}`, 'length', 0],
])('%j is a mistake of kind %s, at %i', (text, reason, at) => {
  expect(parseNotation(text)).toEqual({ reason, at });
});

test('a die that always shows its top face stops exploding at the limit', () => {
  expect(throwNotation(parseNotation('2d6!'), { count: 0, roll: () => 6 }).total).toBe(
    12 * (LIMITS.explosionsEach + 1),
  );
});

test('any text is a mistake with a place in it, or rolls within the limits and reads back the same', () => {
  const dice = new SeededDice('notation');
  const pieces = ['2d6', 'd20', '4dF', '+d4', '-3D8', 'kh', 'kl1', '!', '>=4', ...'dk+- 0129<=%−\n\0é😀', '1000'];
  let rolled = 0;
  for (let run = 0; run < 5000; run++) {
    const text = Array.from({ length: dice.roll(6) }, () => pickOne(pieces, dice)).join('');
    const parsed = parseNotation(text);
    if ('reason' in parsed) {
      expect(parsed.at >= 0 && parsed.at <= text.length, text).toBe(true);
      continue;
    }
    rolled++;
    expect(parseNotation(parsed.text), text).toEqual(parsed);
    const source = new SeededDice(text);
    const { parts, total } = throwNotation(parsed, source);
    const shown = parts.flatMap(({ term, dice }) => dice.map(({ face }) => (term.sides === 'fate' ? face + 2 : face)));
    expect(shown, text).toEqual(source.rolls.map(([, face]) => face));
    expect(parts.flatMap(({ dice }) => dice).filter((die) => !die.hasExploded).length).toBeLessThanOrEqual(LIMITS.dice);
    expect(Number.isSafeInteger(total), text).toBe(true);
  }
  expect(rolled).toBeGreaterThan(200);
});
