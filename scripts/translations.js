// Holds a language's folder to the English: the same keys and placeholders, translated from the English as it is now.
import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeContentFiles } from '../src/content/languages/content-files.js';
import { loadCatalog } from '../src/content/load.js';
import { textsOf } from '../src/content/texts.js';
import { packagePath } from '../src/package-root.js';
import { fluentFiles, parseCatalogue } from './catalogue.js';

/** A line for each message: its name, and a hash of the English that it was translated from. */
const STAMPS = 'stamps.txt';

const withContent = (messages, content) =>
  new Map([...messages, ...[...content].map(([name, text]) => [`content/${name}`, text])]);

/** By its path in a language's folder, each file that there is to translate. */
export function englishFiles() {
  return withContent(fluentFiles(packagePath('locales', 'en')), writeContentFiles(textsOf(loadCatalog())));
}

function stampsOf({ messages }) {
  const stamps = new Map();
  for (const [key, { pattern }] of messages) {
    const [name] = key.split('.');
    stamps.set(name, hash('sha256', JSON.stringify([stamps.get(name), key, pattern])).slice(0, 6));
  }
  return stamps;
}

/** Records that the folder is a translation of this English. */
export function stamp(folder, english) {
  const lines = [...stampsOf(english)].map((line) => `${line.join(' ')}\n`);
  writeFileSync(join(folder, STAMPS), lines.sort().join(''));
}

export function translationProblems(folder, english) {
  const { messages, problems } = parseCatalogue(withContent(fluentFiles(folder), fluentFiles(join(folder, 'content'))));
  const placeholders = ({ variables }) => [...variables].sort().join(', ') || 'none';
  for (const [key, original] of english.messages) {
    const translated = messages.get(key);
    if (!translated || (original.pattern && !translated.pattern)) problems.push(`${original.file}: ${key} is missing`);
    else if (original.pattern && placeholders(translated) !== placeholders(original)) {
      problems.push(
        `${translated.file}: ${key} has the placeholders ${placeholders(translated)}, not ${placeholders(original)}`,
      );
    }
  }
  for (const [key, { file }] of messages)
    if (!english.messages.has(key)) problems.push(`${file}: ${key} is not in the English`);
  const path = join(folder, STAMPS);
  if (!existsSync(path)) return [...problems, `${STAMPS} is missing`];
  const stamped = new Set(readFileSync(path, 'utf8').split(/\r?\n/));
  for (const [name, current] of stampsOf(english)) {
    if (messages.has(name) && !stamped.has(`${name} ${current}`)) {
      problems.push(`${messages.get(name).file}: the English of ${name} has changed since it was stamped`);
    }
  }
  return problems;
}
