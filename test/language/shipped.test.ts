import { describe, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { languageFor } from '../../src/content/languages/installed.js';
import { loadCatalog } from '../../src/content/load.js';
import { textsOf } from '../../src/content/texts.js';
import { definitionsAsWorded } from '../../src/discord/command.js';
import { readBundle } from '../../src/language/languages.js';
import { inLanguage, textOf } from '../../src/language/say.js';
import { packagePath } from '../../src/package-root.js';
import { SHIPPED_TRANSLATIONS } from '../support/languages.js';

const entries = textsOf(loadCatalog());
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

  test("no command's description or choice has to be cut", () => {
    const wordsOf = ({ name, description = name, options = [], choices = [] }) => [
      description,
      ...[...options, ...choices].flatMap(wordsOf),
    ];
    const words = inLanguage(languageFor(tag), () => definitionsAsWorded(commands)).flatMap(wordsOf);
    expect(words.filter((text) => isOver(text, 100))).toEqual([]);
  });
});
