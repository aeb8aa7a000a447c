import { parseArgs } from 'node:util';
import { loadCatalog } from '../../src/content/load.js';
import { missesOf, toMarkdown } from './section.js';
import { SECTIONS } from './sections.js';

const USAGE = `Usage: npm run balance -- [section ...] [--share 0.1] [--seed 1]
Sections: ${Object.keys(SECTIONS).join(', ')}
--share scales every sample size (up to 100). --seed is a whole number.`;

function refuse(problem: string): never {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const options = { share: { type: 'string', default: '1' }, seed: { type: 'string', default: '1' } } as const;
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return refuse(error instanceof Error ? error.message : String(error));
  }
}

const { values, positionals } = readArguments();
const sampling = { share: Number(values.share), seed: Number(values.seed) };
if (!(sampling.share > 0 && sampling.share <= 100)) refuse(`"${values.share}" is not a share.`);
if (!Number.isSafeInteger(sampling.seed)) refuse(`"${values.seed}" is not a seed.`);
const known = new Map(Object.entries(SECTIONS));
const names = positionals.length > 0 ? positionals : [...known.keys()];
const sections = names.map((name) => known.get(name) ?? refuse(`There is no section "${name}".`));

const catalog = loadCatalog();
let misses = 0;
for (const section of sections) {
  for (const table of await section(catalog, sampling)) {
    console.log(`${toMarkdown(table)}\n`);
    misses += missesOf(table);
  }
}
console.log(misses === 0 ? 'Every target is met.' : `Targets missed: ${misses}.`);
process.exitCode = misses === 0 ? 0 : 1;
