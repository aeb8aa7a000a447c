import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseCatalogue, readCatalogue } from '../../scripts/catalogue.js';
import { englishFiles, stamp, translationProblems } from '../../scripts/translations.js';
import { SHIPPED_TRANSLATIONS } from '../support/languages.js';
import { writePseudoLanguage } from '../support/pseudo.js';

const english = parseCatalogue(englishFiles());
const parsed = (files) => parseCatalogue(Object.entries(files));

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dicehold-language-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A key is used if the source names it, or builds a key that starts or ends as it does, or a message quotes it. */
function unusedKeys({ messages }, source) {
  const found = (pattern) => [...source.matchAll(pattern)].map(([, text]) => text);
  const named = new Set([...found(/'([\w.-]+)'/g), ...[...messages.values()].flatMap(({ quotes }) => [...quotes])]);
  const starts = found(/`([a-z][\w.-]*[.-])\$\{/g);
  const ends = new Set(found(/\}\.([\w-]+)`/g));
  const isNamed = (key) => named.has(key) || starts.some((start) => key.startsWith(start));
  const isUsed = (key) => {
    const [name, attribute] = key.split('.');
    // A message with no text of its own is named only to pick among its attributes.
    return isNamed(key) || (isNamed(name) && (!messages.get(name).pattern || ends.has(attribute)));
  };
  return [...messages].filter(([key, { pattern }]) => pattern && !isUsed(key)).map(([key]) => key);
}

describe('the English', () => {
  test('parses, content included', () => {
    expect(english.problems).toEqual([]);
    expect(parsed({ 'a.ftl': 'a = { $open\nb = B\nb = { c }' }).problems).toHaveLength(3);
  });

  test('has no key that the source does not use', () => {
    const source = ['src', 'commands']
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
      .filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'))
      .map((path) => readFileSync(path, 'utf8'));
    expect(unusedKeys(readCatalogue('locales/en'), source.join('\n'))).toEqual([]);
  });

  test('would be found to have one', () => {
    const catalogue = parsed({ 'a.ftl': 'a = { b }\n  .idle = I\nb = B\nc = C\nkind =\n  .x = X' });
    expect(unusedKeys(catalogue, `t('a'); t(\`kind.\${kind}\`)`)).toEqual(['a.idle', 'c']);
  });
});

describe('a translation', () => {
  test('that is shipped is whole and current (see `npm run language`)', () => {
    const problems = SHIPPED_TRANSLATIONS.flatMap((name) =>
      translationProblems(join('locales', name), english).map((one) => `${name}/${one}`),
    );
    expect(problems).toEqual([]);
  });

  test('of everything passes, once it is stamped', () => {
    const folder = scratchFolder();
    writePseudoLanguage(folder);
    expect(translationProblems(folder, english)).toEqual(['stamps.txt is missing']);
    stamp(folder, english);
    expect(translationProblems(folder, english)).toEqual([]);
  });

  const ENGLISH = {
    'a.ftl': 'hail = Hello { $name }\n  .title = Hi',
    'content/items.ftl': 'items-pan =\n  .name = Pan',
  };
  const FRENCH = {
    'a.ftl': 'hail = Salut { $name }\n  .title = Hé',
    'content/items.ftl': 'items-pan =\n  .name = Poêle',
  };

  test.each([
    ['French', '\n  .title = Hé', '', 'a.ftl: hail.title is missing'],
    ['French', 'Salut { $name }', '', 'a.ftl: hail is missing'],
    ['French', 'Hé', 'Hé\nextra = Trop', 'a.ftl: extra is not in the English'],
    ['French', '$name', '$nom', 'a.ftl: hail has the placeholders nom, not name'],
    ['French', '.name = Poêle', '.nom = Poêle', 'content/items.ftl: items-pan.name is missing'],
    ['French', 'Poêle', '{ $power }', 'content/items.ftl: items-pan.name has the placeholders power, not none'],
    ['English', 'Hi', 'Ho', 'a.ftl: the English of hail has changed since it was stamped'],
    ['English', 'Pan', 'Wok', 'content/items.ftl: the English of items-pan has changed since it was stamped'],
  ])('fails when the %s has %j as %j', (side, before, after, problem) => {
    const edited = (files, name) =>
      Object.entries(files).map(([file, text]) => [file, name === side ? text.replace(before, () => after) : text]);
    const folder = scratchFolder();
    mkdirSync(join(folder, 'content'));
    for (const [file, text] of edited(FRENCH, 'French')) writeFileSync(join(folder, file), text);
    stamp(folder, parsed(ENGLISH));
    expect(translationProblems(folder, parseCatalogue(edited(ENGLISH, 'English')))).toContain(problem);
  });
});
