import { expect, test } from 'vitest';
import { t } from '../../src/language/say.js';
import { button, menu } from '../../src/views/screen.js';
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

test('so is one in a label', () => {
  const label = `${fenced('דוד')} (12)`;
  expect(button('דוד (12)', 'id').label).toBe(label);
  expect(menu('id', 'Pick', [{ label: 'דוד (12)', value: '1' }])[0].components[0].options[0].label).toBe(label);
});

test('a right-to-left sentence stays whole, figures and all', () => {
  expect(plain('יש 3 דלתות, ואחת נעולה')).toBe(fenced('יש 3 דלתות, ואחת נעולה'));
});

test('English is untouched, and a stray mark cannot turn it round', () => {
  expect(t('hero-health', { name: 'Zoë', health: 1, max: 2 })).toBe('Zoë: 1/2 HP');
  expect(plain('a\u202eb\u2067c\u2068d')).toBe('abcd');
});
