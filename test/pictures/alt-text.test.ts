import { expect, test } from 'vitest';
import { altText as describe } from '../../src/pictures/alt-text.js';
import { sketchOf } from '../../src/pictures/wording.js';
import { bracketOf, cardOf, samples } from './samples.js';

const altText = (picture) => describe(sketchOf(picture));

test.each([
  [
    samples.card,
    'Character card of Gandalf (Level 7 Mage). Health 64 of 80, Mana 30 of 30, Experience 120 of 450. ' +
      'Intelligence 25, Magic Resist 10, Gold 1,240, Defeated 37.',
  ],
  [
    samples.duel,
    'Rated duel. Иван Грозный (Level 4 Knight) against Wilhelmina Wolfeschlegelsteinhau (Level 12 Wizard).',
  ],
  [samples.dice, 'Force the rusted gate. Thorin: 1, 6, 4, 6, 5 (4 successes). Success!'],
  [
    samples.map,
    'Map of The Sunken Crypt. You are here: Camp. Next: Camp, Trapped hall, Guard post. Visited: Entrance.',
  ],
  [bracketOf(2, 0), 'Bracket of Midwinter Cup. Final: Thorin against Zoë.'],
  [
    bracketOf(4, 2),
    "Bracket of Midwinter Cup. Champion: Thorin. Final: Thorin beat O'Brien. Semi-finals: Thorin beat Zoë; O'Brien has a bye.",
  ],
])('alt text says what the picture shows (%#)', (picture, expected) => {
  expect(altText(picture)).toBe(expected);
});

test('a long one is cut to 1,024 characters and keeps the latest news', () => {
  const alt = altText(bracketOf(64, 6));
  expect(alt).toHaveLength(1024);
  expect(alt).toMatch(/^Bracket of Midwinter Cup\. Champion: Thorin\. Final: .*…$/);
});

test.each(['', 'x'])('the cut never splits a character (%#)', (lead) => {
  const alt = altText(cardOf(lead + '𠮷'.repeat(600)));
  expect(alt.length).toBeLessThanOrEqual(1024);
  expect(alt.endsWith('𠮷…')).toBe(true);
});
