import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { readLanguage } from '../../src/language/languages.js';
import { inLanguage } from '../../src/language/say.js';
import { draw } from '../../src/pictures/easel.js';
import { createPainter } from '../../src/pictures/painter.js';
import { sketchOf } from '../../src/pictures/wording.js';
import { scratchFolder } from '../support/processes.js';
import { bracketOf, cardOf, mapOf, samples } from './samples.js';

const BUDGET_MS = 1e9;
const onError = vi.fn();
// Starting a thread costs more than these tests do, so they share one.
const cacheBytes = Math.round(2.5 * draw(cardOf('A')).length);
const { paint, standBack, close } = createPainter({ budgetMs: BUDGET_MS, maxPending: 3, cacheBytes, onError });
afterAll(close);
afterEach(() => {
  onError.mockReset();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('a painting has a plain file name, an image and alt text', async () => {
  const painting = await paint(cardOf('勇者'));
  expect(painting.name).toMatch(/^card-[0-9a-f]{8}\.jpg$/);
  expect(painting.data.toString('latin1', 6, 10)).toBe('JFIF');
  expect(painting.alt).toContain('勇者');
});

test('pictures asked for together go to the thread once each, and come out as they would alone', async () => {
  const run = vi.spyOn(Piscina.prototype, 'run');
  const pictures = [samples.card, samples.dice, samples.card, samples.fight];
  const paintings = await Promise.all(pictures.map(paint));
  for (const [index, picture] of pictures.entries()) {
    expect(paintings[index].data.equals(draw(sketchOf(picture)))).toBe(true);
  }
  expect(run).toHaveBeenCalledTimes(3);
});

test("a picture and its alt text are in the reader's language, whatever was drawn before", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'pictures.ftl'), 'picture-successes = { $count } sucessos\n');
  const english = await paint(samples.dice);
  const portuguese = await inLanguage(readLanguage('pt-BR', [folder]), () => paint(samples.dice));
  expect(portuguese.alt).toContain('(4 sucessos)');
  expect(portuguese.data.equals(english.data)).toBe(false);
});

test('the cache drops the least recently used picture when full', async () => {
  const [first, second] = [await paint(cardOf('A')), await paint(cardOf('B'))];
  await paint(cardOf('A'));
  await paint(cardOf('C'));
  expect((await paint(cardOf('A'))).data).toBe(first.data);
  expect((await paint(cardOf('B'))).data).not.toBe(second.data);
});

test('past the pending limit it gives null without waiting, then recovers', async () => {
  const admitted = ['D', 'E', 'F'].map((name) => paint(cardOf(name)));
  expect(await Promise.race([...admitted, paint(cardOf('G'))])).toBeNull();
  expect(await Promise.all(admitted)).not.toContain(null);
  expect(await paint(cardOf('G'))).not.toBeNull();
});

test('past its budget a picture gives null, and is ready for the next to ask', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const late = paint(cardOf('H'));
  vi.advanceTimersByTime(BUDGET_MS);
  expect(await late).toBeNull();
  expect(await paint(cardOf('H'))).not.toBeNull();
});

test('told to stand back, it gives only what is already drawn, and then resumes', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const drawn = await paint(cardOf('I'));
  standBack();
  expect([(await paint(cardOf('I'))).name, await paint(cardOf('J'))]).toEqual([drawn.name, null]);
  now.mockReturnValue(100);
  expect(await paint(cardOf('J'))).not.toBeNull();
});

test.each([
  ['a 7 on a die', { ...samples.dice, rows: [{ label: '', faces: [7] }] }, /faces must be from 1 to 6, not 7/],
  ['25 dice', { ...samples.dice, rows: [{ label: '', faces: Array(25).fill(1) }] }, /dice a row/],
  ['an empty side', { ...samples.duel, left: [] }, /figures a side/],
  ['too deep a map', mapOf(14, 1, 0), /depths/],
  ['128 players', bracketOf(128, 0), /rounds/],
  ['a fault in mid-drawing', cardOf(undefined), /iterable/],
])('%s gives null and a report, and the next picture is drawn', async (name, picture, message) => {
  expect(await paint(picture)).toBeNull();
  expect(onError.mock.calls.map(String)).toEqual([expect.stringMatching(message)]);
  expect(await paint(cardOf(name))).not.toBeNull();
});

test('a listener that throws does not reach the caller', async () => {
  onError.mockImplementation(() => {
    throw new Error('The log is full');
  });
  expect(await paint(cardOf(undefined))).toBeNull();
  expect(onError).toHaveBeenCalledOnce();
});

test('closing finishes what is under way and refuses the rest', async () => {
  const painter = createPainter({ budgetMs: BUDGET_MS });
  const underWay = painter.paint(samples.card);
  await painter.close();
  expect(await Promise.race([underWay, new Promise((resolve) => setImmediate(resolve))])).toHaveProperty('data');
  expect(await painter.paint(samples.card)).toBeNull();
});
