import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { addLanguages, languageFor, languageTags } from '../../src/content/languages/installed.js';
import { loadCatalog } from '../../src/content/load.js';
import { textsOf } from '../../src/content/texts.js';
import { requireById } from '../../src/engine/catalog.js';
import { ENGLISH } from '../../src/language/languages.js';
import { inLanguage, nameOf, t, textOf } from '../../src/language/say.js';
import { addPseudoLanguage, pseudo, strayEnglish } from '../support/pseudo.js';

const game = loadCatalog();
const skeleton = requireById(game.monsters, 'skeleton');
const locale = addPseudoLanguage();

const root = mkdtempSync(join(tmpdir(), 'dicehold-languages-'));
afterAll(() => rmSync(root, { recursive: true }));
function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
write('sv/common.ftl', 'page-previous = Förra\npage-next = Nästa { $sida }\nstep =\n    .home = Hem\n');
write('sv/content/monsters.ftl', 'monsters-skeleton =\n    .name = Skelett\n    .moves-bone-club-name = Benklubba\n');
write('zh-TW/common.ftl', 'page-previous = 上一頁\n');
write('notes/readme.txt', 'Not a language.');
addLanguages(root);

test.each([
  ['sv-SE', 'sv'],
  ['sv', 'sv'],
  ['zh', 'zh-TW'],
  ['en-GB', 'en'],
  ['ko', 'en'],
  ['../en', 'en'],
  [null, 'en'],
])('%s is served by %s', (asked, tag) => {
  expect(languageFor(asked).tag).toBe(tag);
});

test('lists the languages, English first', () => {
  expect(languageTags()[0]).toBe('en');
  expect(languageTags()).toEqual(expect.arrayContaining(['sv', 'zh-TW']));
  expect(languageTags()).not.toContain('notes');
  expect(languageFor('en-US')).toBe(ENGLISH);
});

test('reads a language when it is first used, and once', () => {
  write('fi/common.ftl', 'page-previous = Ennen\n');
  addLanguages(root);
  write('fi/common.ftl', 'page-previous = Edellinen\n');
  expect(inLanguage(languageFor('fi'), () => t('page-previous'))).toBe('Edellinen');
  expect(languageFor('fi')).toBe(languageFor('fi'));
});

test('what a translation lacks or has wrong is said in English', () => {
  inLanguage(languageFor('sv'), () => {
    expect([t('step.home'), t('step.shop'), t('page-next', { page: 1, total: 2 })]).toEqual([
      'Hem',
      'Shop',
      'Next (1/2)',
    ]);
    expect([nameOf(skeleton), textOf(skeleton, skeleton.description)]).toEqual(['Skelett', skeleton.description]);
  });
});

test("a part's text is found by its entry or by itself, and another's text under the same id is left alone", () => {
  const [club] = skeleton.moves;
  inLanguage(languageFor('sv'), () => {
    expect([textOf(skeleton, club.name), nameOf(club)]).toEqual(['Benklubba', 'Benklubba']);
    expect(nameOf({ id: 'skeleton', name: 'Old Bones' })).toBe('Old Bones');
  });
});

test('the pseudo-language is 40% longer, and keeps markdown and commands', () => {
  expect(pseudo('**Go** to /play, or `/pack import`')).toBe('**Ğóóó** ťóóó /play, óřřřřř `/pack import`');
  expect(strayEnglish('Ğó /play `/pack import` now')).toEqual(['now']);
});

test('the pseudo-language leaves no English in any text of the content', () => {
  const said = inLanguage(languageFor(locale), () =>
    textsOf(game).flatMap((entry) => entry.texts.map(({ original }) => textOf(entry, original))),
  );
  expect(said.length).toBeGreaterThan(1900);
  expect(new Set(said.flatMap(strayEnglish))).toEqual(new Set(['power']));
  expect(said.filter((text) => text.includes('power')).every((text) => text.includes('{power}'))).toBe(true);
});
