import { expect, test } from 'vitest';
import { draw as drawSketch } from '../../src/pictures/easel.js';
import { createCanvas, loadImage } from '../../src/pictures/skia.js';
import { sketchOf } from '../../src/pictures/wording.js';
import { bracketOf, cardOf, mapOf, samples } from './samples.js';

const draw = (picture) => drawSketch(sketchOf(picture));

/** How many pixels have the given kind of colour. */
async function count(picture, matches) {
  const image = await loadImage(draw(picture));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  let found = 0;
  for (let at = 0; at < data.length; at += 4) if (matches(data[at], data[at + 1], data[at + 2])) found++;
  return found;
}
const isAlike = (first, second) => draw(first).equals(draw(second));

test.each(Object.keys(samples))('%s is a small landscape JPEG', async (name) => {
  const data = draw(samples[name]);
  const { width, height } = await loadImage(data);
  expect(data.toString('latin1', 6, 10)).toBe('JFIF');
  expect(data.length).toBeLessThan(100_000);
  expect(width).toBe(800);
  expect(height).toBeGreaterThan(300);
  expect(height).toBeLessThan(width);
});

test('nothing of one picture is left on the next, even after a failure', () => {
  const before = draw(samples.card);
  draw(samples.boss);
  expect(() => draw({ ...samples.duel, right: [{ icon: 'bowman' }] })).toThrow();
  expect(draw(samples.card).equals(before)).toBe(true);
});

test('names of the same length look different', () => {
  expect(isAlike(cardOf('勇者'), cardOf('魔王'))).toBe(false);
  expect(isAlike(cardOf('용사'), cardOf('마왕'))).toBe(false);
});

test('an unknown icon is drawn as the default', () => {
  const withIcon = (icon) => ({ ...samples.card, figure: { ...samples.card.figure, icon } });
  expect(isAlike(withIcon('no-such-icon'), withIcon('hooded-figure'))).toBe(true);
  expect(isAlike(withIcon('no-such-icon'), withIcon('bowman'))).toBe(false);
});

test('a bar fills with its value, and no further than its end', async () => {
  const red = (value) =>
    count(
      { ...samples.card, bars: [{ label: 'Health', tone: 'health', value, max: 100 }] },
      (r, g, b) => r > 100 && r > 1.8 * g && r > 1.8 * b,
    );
  const [empty, half, full, over] = [await red(0), await red(50), await red(100), await red(500)];
  expect((half - empty) / (full - empty)).toBeCloseTo(0.5, 0.7);
  expect(over / full).toBeCloseTo(1, 1);
});

test('4, 5 and 6 are bright and the rest dark, which shows without colour', async () => {
  const isBright = [];
  for (const face of [1, 2, 3, 4, 5, 6]) {
    const picture = { ...samples.dice, rows: [{ label: '', faces: Array(5).fill(face) }] };
    isBright.push((await count(picture, (r, g, b) => r + g + b > 520)) > 25_000);
  }
  expect(isBright).toEqual([false, false, false, true, true, true]);
});

test('a map looks the same whether depths and lanes count from 0 or 1', () => {
  const map = mapOf(12, 4, 4);
  const rooms = map.rooms.map((room) => ({ ...room, depth: room.depth + 1, lane: room.lane + 1 }));
  expect(isAlike(map, { ...map, rooms })).toBe(true);
  expect(isAlike(map, { ...map, exits: [] })).toBe(false);
});

test('a large bracket shows the round in play, and from the quarter-finals on, the tree', () => {
  const from = (picture, round) => ({ ...picture, rounds: picture.rounds.slice(round) });
  const [early, late] = [bracketOf(64, 2), bracketOf(64, 4)];
  expect(isAlike(early, from(early, 2))).toBe(true);
  expect(isAlike(early, from(early, 3))).toBe(false);
  expect(isAlike(late, from(late, 3))).toBe(true);
  expect(isAlike(late, from(late, 4))).toBe(false);
});

test.each([
  ['duel', { versus: 'X' }],
  ['dice', { rows: [{ ...samples.dice.rows[0], tally: '4 sucessos' }] }],
  ['map', { legend: { here: 'Aqui', next: 'A seguir' } }],
  ['semiFinals', { roundNames: ['Semifinais', 'Final'] }],
  ['semiFinals', { bye: 'folga' }],
  ['wonBracket', { acclaim: 'Título: Thorin' }],
])('%s is drawn with the words that it is handed (%j)', (name, words) => {
  expect(drawSketch({ ...sketchOf(samples[name]), ...words }).equals(draw(samples[name]))).toBe(false);
});
