/**
 * A language made from the English: 40% longer, with no plain letter left outside placeholders and /commands.
 *
 *   const locale = addPseudoLanguage();       // installs it as an operator's language would be
 *   strayEnglish(answer.text)                 // the words on a screen that did not come from the catalogue
 */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, serialize, Transformer } from '@fluent/syntax';
import { afterAll } from 'vitest';
import { writeContentFiles } from '../../src/content/languages/content-files.js';
import { addLanguages } from '../../src/content/languages/installed.js';
import { loadCatalog } from '../../src/content/load.js';
import { textsOf } from '../../src/content/texts.js';
import { packagePath } from '../../src/package-root.js';

/** One of Discord's locales, with English's plurals and no Latin letter in what `Intl` adds to a list. */
export const PSEUDO = 'el';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒğĥíĵķľɱñóþɋřšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĽṀÑÓÞɊŘŠŤÚṼŴẊÝŽ';
/** Code, addresses, Discord's own markup, and a command with its options. */
const KEPT = /`[^`]*`|https?:\/\/\S+|<[@#t:][^>]*>|(?<![\p{L}\p{N}])\/[a-z]+(?: [a-z]+:\S*)*/gu;

export function pseudo(text: string): string {
  let written = 0;
  let added = 0;
  return text.replace(new RegExp(`${KEPT.source}|([a-zA-Z]+)`, 'gu'), (found, word, offset) => {
    if (!word) return found;
    written = offset + word.length;
    const padding = Math.ceil(0.4 * written) - added;
    added += padding;
    const accented = word.replace(/./g, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
    return accented + accented.at(-1).repeat(padding);
  });
}

export const strayEnglish = (text: string): string[] => text.replace(KEPT, '').match(/[a-zA-Z]{2,}/g) ?? [];

class Pseudo extends Transformer {
  /** A code span may open in one piece of text and close after a placeholder. */
  visitPattern(pattern) {
    let isInCode = false;
    for (const element of pattern.elements) {
      if (element.type !== 'TextElement') {
        this.visit(element);
        continue;
      }
      const opening = isInCode ? '`' : '';
      isInCode = `${opening}${element.value}`.split('`').length % 2 === 0;
      const whole = pseudo(`${opening}${element.value}${isInCode ? '`' : ''}`);
      element.value = whole.slice(opening.length, isInCode ? -1 : undefined);
    }
    return pattern;
  }
}

export function writePseudoLanguage(folder: string): void {
  const english = packagePath('locales', 'en');
  const write = (path, source) => writeFileSync(path, serialize(new Pseudo().visit(parse(source, {})), {}));
  mkdirSync(join(folder, 'content'), { recursive: true });
  for (const file of readdirSync(english).filter((name) => name.endsWith('.ftl'))) {
    write(join(folder, file), readFileSync(join(english, file), 'utf8'));
  }
  for (const [file, source] of writeContentFiles(textsOf(loadCatalog()))) write(join(folder, 'content', file), source);
}

/** Call it at the top of a test file. */
export function addPseudoLanguage(): string {
  const root = mkdtempSync(join(tmpdir(), 'dicehold-languages-'));
  afterAll(() => rmSync(root, { recursive: true }));
  writePseudoLanguage(join(root, PSEUDO));
  addLanguages(root);
  return PSEUDO;
}
