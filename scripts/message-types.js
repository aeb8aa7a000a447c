// Writes the English catalogue's keys, and the values that each takes, as a type for the compiler to hold callers to.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readCatalogue } from './catalogue.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const { messages, problems } = readCatalogue(path('../locales/en'));
for (const problem of problems) console.error(`locales/en/${problem}`);
if (problems.length > 0) process.exit(1);

const fields = [...messages].map(
  ([key, { variables }]) => `  '${key}': ${[...variables].map((name) => `'${name}'`).join(' | ') || 'never'};\n`,
);
writeFileSync(path('../src/language/keys.d.ts'), `export interface Messages {\n${fields.join('')}}\n`);
