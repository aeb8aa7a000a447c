import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { languageFor } from '../../src/content/languages/installed.js';
import { loadCatalog } from '../../src/content/load.js';
import { textsOf } from '../../src/content/texts.js';
import { definitionsAsWorded } from '../../src/discord/command.js';
import { nameProblem } from '../../src/engine/character/names.js';
import { readBundle } from '../../src/language/languages.js';
import { inLanguage, textOf } from '../../src/language/say.js';
import { suggestName } from '../../src/language/suggest-name.js';
import { packagePath } from '../../src/package-root.js';
import { languageName } from '../../src/views/settings/languages.js';
import { SHIPPED_TRANSLATIONS } from '../support/languages.js';

const catalog = loadCatalog();
const entries = textsOf(catalog);
const isOver = (text, most) => [...text].length > most;

describe.each(SHIPPED_TRANSLATIONS)('in %s', (tag) => {
  const written = readBundle(tag, [packagePath('locales', tag, 'content')]);
  const content = entries.flatMap(({ kind, id, texts }) =>
    texts.map(({ field, ids, original, maxLength }) => ({
      key: `${kind}-${id}.${field}`,
      wanted: written.formatPattern(written.getMessage(`${kind}-${id}`).attributes[field], { power: '{power}' }),
      said: inLanguage(languageFor(tag), () => ids.map((one) => textOf({ id: one }, original))),
      maxLength,
    })),
  );

  // A text is found by its id and its English, so two that share both must share their translation.
  test('each text of the content is said as it is written', () => {
    expect(content.filter(({ wanted, said }) => said.some((text) => text !== wanted))).toEqual([]);
  });

  test('no text of the content is longer than its field allows', () => {
    expect(content.filter(({ wanted, maxLength }) => isOver(wanted, maxLength))).toEqual([]);
  });

  test.each(catalog.classes)('a new $id is offered each of its translated names, and may take them', (one) => {
    const listed = content.filter(({ key }) => key.startsWith(`classes-${one.id}.names-`)).map(({ wanted }) => wanted);
    const offered = [];
    for (const _ of one.names) offered.push(inLanguage(languageFor(tag), () => suggestName(one, '1', offered)));
    expect(offered.toSorted()).toEqual(listed.toSorted());
    expect(offered.filter(nameProblem)).toEqual([]);
  });

  test('menus give the name of the language a capital, as they do English', () => {
    expect(languageName(tag)).not.toMatch(/^\p{Ll}/u);
  });

  test('no piece of rules text ends in a stop, which the next sentence would double', () => {
    const rules = readFileSync(packagePath('locales', tag, 'rules-text.ftl'), 'utf8');
    expect(rules.split('\n').filter((line) => !line.trim().startsWith('#') && line.endsWith('.'))).toEqual([]);
  });

  test("no command's description or choice has to be cut", () => {
    const wordsOf = ({ name, description = name, options = [], choices = [] }) => [
      description,
      ...[...options, ...choices].flatMap(wordsOf),
    ];
    const words = inLanguage(languageFor(tag), () => definitionsAsWorded(commands)).flatMap(wordsOf);
    expect(words.filter((text) => isOver(text, 100))).toEqual([]);
  });
});
