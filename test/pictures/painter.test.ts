import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createPainter } from '../../src/pictures/painter.js';
import { bracketOf, cardOf, mapOf, samples } from './samples.js';

const NEVER_MS = 1e9;

/** A painter that sheds only for the reasons that `options` bring in, however slow the machine. */
function open(options = {}) {
  const [errors, sheds] = [[], []];
  const painter = createPainter({
    budgetMs: NEVER_MS,
    maxWaitMs: NEVER_MS,
    maxLagMs: NEVER_MS,
    onError: (error) => errors.push(error),
    onShed: (reason) => sheds.push(reason),
    ...options,
  });
  onTestFinished(painter.close);
  return { ...painter, errors, sheds };
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('a painting has a plain file name, an image and alt text', async () => {
  const painting = await open().paint(cardOf('勇者'));
  expect(painting.name).toMatch(/^card-[0-9a-f]{8}\.jpg$/);
  expect(painting.data.toString('latin1', 6, 10)).toBe('JFIF');
  expect(painting.alt).toContain('勇者');
});

test('pictures asked for together each come out as they would alone', async () => {
  const [together, alone] = [open(), open()];
  const pictures = [samples.card, samples.dice, samples.duel];
  const paintings = await Promise.all(pictures.map(together.paint));
  for (const [index, picture] of pictures.entries()) {
    expect(paintings[index].data.equals((await alone.paint(picture)).data)).toBe(true);
  }
});

test('the cache drops the least recently used picture when full', async () => {
  const { data } = await open().paint(cardOf('A'));
  const { paint } = open({ cacheBytes: data.length * 2.5 });
  const [first, second] = [await paint(cardOf('A')), await paint(cardOf('B'))];
  await paint(cardOf('A'));
  await paint(cardOf('C'));
  expect(await paint(cardOf('A'))).toBe(first);
  expect(await paint(cardOf('B'))).not.toBe(second);
});

test('past the pending limit it gives null without waiting, then recovers', async () => {
  const { paint, sheds } = open({ maxPending: 2 });
  const admitted = [paint(cardOf('A')), paint(cardOf('B'))];
  expect(await Promise.race([...admitted, paint(cardOf('C'))])).toBeNull();
  expect(sheds).toEqual(['busy']);
  expect(await Promise.all(admitted)).not.toContain(null);
  expect(await paint(cardOf('C'))).not.toBeNull();
});

test('a picture that waits too long behind another is dropped', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { paint, sheds } = open({ maxWaitMs: 30 });
  const [first, second] = [paint(cardOf('A')), paint(cardOf('B'))];
  vi.advanceTimersByTime(30);
  expect(await second).toBeNull();
  expect(await first).not.toBeNull();
  expect(sheds).toEqual(['busy']);
});

test('past its budget a picture gives null, and is ready for the next to ask', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { paint, sheds } = open({ budgetMs: 100 });
  const late = paint(samples.card);
  await Promise.resolve();
  vi.advanceTimersByTime(100);
  expect(await late).toBeNull();
  expect(sheds).toEqual(['late']);
  expect(await paint(samples.card)).not.toBeNull();
});

test('told to stand back, it gives only what is already drawn, and then resumes', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  const { paint, standBack, sheds } = open();
  const drawn = await paint(cardOf('A'));
  standBack();
  expect([await paint(cardOf('A')), await paint(cardOf('B'))]).toEqual([drawn, null]);
  now.mockReturnValue(250);
  expect(await paint(cardOf('B'))).not.toBeNull();
  expect(sheds).toEqual(['crowded']);
});

test('lasting event-loop lag sheds pictures until it passes; one stall does not', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  let nowMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const { paint, sheds } = open({ maxLagMs: undefined });
  const tick = (...delaysMs) => {
    for (const delayMs of delaysMs) {
      nowMs += 50 + delayMs;
      vi.advanceTimersByTime(50);
    }
  };
  tick(5000);
  expect(await paint(cardOf('A'))).not.toBeNull();
  tick(80, 80, 80);
  expect(await paint(cardOf('B'))).toBeNull();
  expect(await paint(cardOf('A'))).not.toBeNull();
  tick(0, 0, 0, 0);
  expect(await paint(cardOf('B'))).not.toBeNull();
  expect(sheds).toEqual(['lagging']);
});

test.each([
  ['a 7 on a die', { ...samples.dice, rows: [{ label: '', faces: [7] }] }, /faces must be from 1 to 6, not 7/],
  ['25 dice', { ...samples.dice, rows: [{ label: '', faces: Array(25).fill(1) }] }, /dice a row/],
  ['an empty side', { ...samples.duel, left: [] }, /figures a side/],
  ['too deep a map', mapOf(14, 1, 0), /depths/],
  ['128 players', bracketOf(128, 0), /rounds/],
  ['a fault in mid-drawing', cardOf(undefined), /iterable/],
])('%s gives null and a report, and the next picture is drawn', async (_, picture, message) => {
  const { paint, errors } = open({ maxPending: 1 });
  expect(await paint(picture)).toBeNull();
  expect(errors.map(String)).toEqual([expect.stringMatching(message)]);
  expect(await paint(samples.dice)).not.toBeNull();
});

test('a listener that throws does not reach the caller', async () => {
  const onError = vi.fn(() => {
    throw new Error('The log is full');
  });
  expect(await open({ onError }).paint(cardOf(undefined))).toBeNull();
  expect(onError).toHaveBeenCalledOnce();
});

test('closing finishes what is under way and refuses the rest', async () => {
  const { paint, close } = open();
  const underWay = paint(samples.card);
  await close();
  expect(await Promise.race([underWay, new Promise((resolve) => setImmediate(resolve))])).toHaveProperty('data');
  expect(await paint(samples.card)).toBeNull();
});
