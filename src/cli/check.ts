import { parseArgs } from 'node:util';
import { countEntries, joinPacks } from '../content/kinds.js';
import { loadCatalog, packFilesAt } from '../content/load.js';
import { writePack } from '../content/parts.js';
import { listProblems } from '../content/problems.js';
import type { PackFile } from '../content/read/file.js';
import { type ReadPacks, readPacks } from '../content/read-packs.js';
import { readServerPack } from '../content/server-pack.js';
import { packCounts } from '../language/pack-counts.js';
import { say } from '../language/say.js';
import { UsageError } from './explain.js';

export async function run(args: string[]): Promise<number> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { server: { type: 'boolean' }, print: { type: 'boolean' } },
  });
  if (positionals.length === 0) throw new UsageError('Name the file or folder to check');
  const files = positionals.flatMap(packFilesAt);
  if (files.length === 0) throw new UsageError('The folder holds no YAML, JSON or CSV file');

  const { packs, problems, notes } = values.server ? readForServer(files) : readPacks(files, loadCatalog());
  if (notes.length > 0) console.error(listProblems(notes));
  if (problems.length > 0) {
    console.error(`${listProblems(problems)}\n${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}.`);
    return 1;
  }
  const whole = joinPacks(packs);
  console.log(values.print ? writePack(whole) : `No problems: ${say(packCounts(countEntries(whole)))}.`);
  return 0;
}

/** Each file by itself, as `/pack import` reads it. */
function readForServer(files: PackFile[]): ReadPacks {
  const game = loadCatalog();
  const readings = files.map((file) => readServerPack(file, game));
  return {
    packs: readings.flatMap((reading) => (reading.isValid ? reading.pack : [])),
    problems: readings.flatMap((reading) => (reading.isValid ? [] : reading.problems)),
    notes: readings.flatMap(({ notes }) => notes),
  };
}
