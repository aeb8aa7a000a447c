import { expect, test } from 'vitest';
import { t } from '../../src/language/say.js';
import { dotted, plain } from '../../src/views/text.js';

const fenced = (text) => `\u2068${text}\u2069`;

test('a right-to-left name is fenced off once, however it reaches the line', () => {
  const line = `${fenced('דוד המלך')}: 0/10 HP`;
  for (const name of ['דוד המלך', plain('דוד המלך')]) {
    expect(t('hero-health', { name, health: 0, max: 10 })).toBe(line);
  }
  expect(plain(line)).toBe(line);
  expect(dotted('علي', '0–1', 'דוד')).toBe(`${fenced('علي')} · 0–1 · ${fenced('דוד')}`);
});

test('a right-to-left sentence stays whole, figures and all', () => {
  expect(plain('יש 3 דלתות, ואחת נעולה')).toBe(fenced('יש 3 דלתות, ואחת נעולה'));
});

test('English is untouched, and a stray mark cannot turn it round', () => {
  expect(t('hero-health', { name: 'Zoë', health: 1, max: 2 })).toBe('Zoë: 1/2 HP');
  expect(plain('a\u202eb\u2067c\u2068d')).toBe('abcd');
});
