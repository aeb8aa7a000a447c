import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawable, font } from '../../src/pictures/fonts.js';
import { createCanvas } from '../../src/pictures/skia.js';
import { fit } from '../../src/pictures/text.js';

const context = createCanvas(64, 64).getContext('2d');

function pixels(character, withFont) {
  context.clearRect(0, 0, 64, 64);
  context.font = withFont;
  context.fillText(character, 8, 48);
  return Buffer.from(context.getImageData(0, 0, 64, 64).data).toString('base64');
}

test.each(['ŁřĐơư', 'ИванҚ', 'Αχύἀ', '勇者龙骑', '용사', 'ゆうしゃカ', 'कम'])(
  '%s is drawn with our own fonts',
  (name) => {
    expect(drawable(context, name)).toBe(name);
    const glyphs = [...name].map((character) => pixels(character, font(40)));
    expect(new Set([...glyphs, pixels(' ', font(40))]).size).toBe(glyphs.length + 1);
    // With the Latin face alone, a character comes out as an empty box or in one of the host's fonts.
    const isOurs = [...name].map((character, index) => glyphs[index] !== pixels(character, '40px "dicehold-latin"'));
    expect(isOurs).not.toContain(false);
  },
);

test('what no font has is left out, and line breaks become spaces', () => {
  expect(drawable(context, 'Bo\u{10ff00}b\nthe  Bold')).toBe('Bob the Bold');
  expect(drawable(context, '\u{10ff00}')).toBe('…');
  expect(drawable(context, 'Zoe\u0308')).toBe('Zoë');
});

test('a name is shrunk before it is cut', () => {
  const room = { size: 52, maxWidth: 300 };
  expect(fit(context, 'Thorin', room)).toMatchObject({ line: 'Thorin', size: 52 });
  expect(fit(context, 'Thorin Oakenshield', room)).toMatchObject({ line: 'Thorin Oakenshield', size: 30 });
  expect(fit(context, 'W'.repeat(32), room)).toMatchObject({ line: expect.stringMatching(/^W{12,14}…$/), size: 22 });
});

test('any text fits its room at a legible size', () => {
  const text = fc.string({ unit: fc.constantFrom(...'Wi .ëễЖ勇용ゆ'), maxLength: 120, size: 'max' });
  const fits = fc.property(text, fc.integer({ min: 60, max: 700 }), (name, maxWidth) => {
    const { line, size } = fit(context, name, { size: 40, maxWidth });
    expect(context.measureText(line).width).toBeLessThanOrEqual(maxWidth);
    expect(size).toBeGreaterThanOrEqual(22);
  });
  fc.assert(fits, { seed: 1, numRuns: 150 });
});
