import { expect, test } from 'vitest';
import { contentKey, ENGLISH } from '../../src/language/languages.js';
import { inLanguage } from '../../src/language/say.js';
import { meaningsOf, resolveName } from '../../src/language/search.js';

const entries = ['René', 'Rene', 'Renegade', 'Sam', 'Sam', 'Troll'].map((name, index) => ({ id: `#${index}`, name }));
const meant = (typed) => meaningsOf(entries, typed).map(({ id }) => id);

test.each([
  ['Rene', ['#1']],
  ['RENÉ', ['#0']],
  ['Rene\u0301', ['#0']],
  ['Renè', ['#0', '#1']],
  ['gade', ['#2']],
  ['sam', ['#3', '#4']],
  ['#4', ['#4']],
  [' ', []],
])('%j means %j', (typed, ids) => {
  expect(meant(typed)).toEqual(ids);
  expect(resolveName(entries, typed)?.id).toBe(ids.length === 1 ? ids[0] : undefined);
});

test("an entry answers to its name in the reader's language, and in English", () => {
  const french = { ...ENGLISH, content: new Map([[contentKey('#5', 'Troll'), 'Géant']]) };
  expect(inLanguage(french, () => ['geant', 'troll'].map(meant))).toEqual([['#5'], ['#5']]);
  expect(meant('geant')).toEqual([]);
});
