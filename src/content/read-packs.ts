import type { Catalog } from '../engine/catalog.js';
import { checkAcrossEntries } from './checks/across-entries.js';
import type { Problem } from './problems.js';
import { type PackFile, type ReadFile, readFile } from './read/file.js';
import type { Pack } from './schema/pack.js';

export interface ReadPacks {
  /** Playable only when there are no problems. */
  packs: Pack[];
  problems: Problem[];
  notes: Problem[];
}

/** Reads files that are played together: the base game, or an operator's packs on top of `game`. */
export function readPacks(files: PackFile[], game?: Catalog): ReadPacks {
  const read = files.map(readFile);
  checkAcrossEntries(read, { game });
  return gather(read);
}

export function gather(files: ReadFile[]): ReadPacks {
  const byLine = (problems: Problem[]) => problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return {
    packs: files.flatMap(({ pack }) => pack ?? []),
    problems: files.flatMap(({ reading }) => byLine(reading.problems)),
    notes: files.flatMap(({ reading }) => byLine(reading.notes)),
  };
}
