import type { Catalog } from '../../engine/catalog.js';
import { singular } from '../../engine/packs.js';
import { KINDS, type Kind } from '../kinds.js';
import { nearest, quoted } from '../problems.js';
import type { ReadFile } from '../read/file.js';
import { MAX_PROBLEMS } from '../read/reading.js';
import { referencesOf } from './references.js';
import { entriesAt, textsAt } from './written.js';

interface Known {
  id: string;
  name?: unknown;
  class?: unknown;
  level?: unknown;
}

type Index = Map<Kind, Map<string, Known>>;

interface Surroundings {
  /** What the files add to. */
  game?: Catalog;
  /** A server's entries are given other ids when the game has theirs. */
  mayRepeatGameIds?: boolean;
}

/** Checks that no id is given twice and that every name leads somewhere. Problems go to each file's reading. */
export function checkAcrossEntries(files: ReadFile[], surroundings: Surroundings): void {
  const index: Index = new Map(KINDS.map((kind) => [kind, indexKind(kind, files, surroundings)]));
  // What a file that could not be read would have defined is not known, so nothing can be called missing.
  if (files.some(({ written }) => !written)) return;
  for (const file of files) {
    checkReferences(file, index);
    checkStarters(file, index);
  }
}

function indexKind(kind: Kind, files: ReadFile[], { game, mayRepeatGameIds }: Surroundings): Map<string, Known> {
  const known = new Map<string, Known>(game?.[kind].map((entry) => [entry.id, entry]));
  const places = new Map<string, { file: string; line: number }>();
  for (const { reading, written = {}, pack } of files) {
    for (const { value, path } of entriesAt({ value: pack ?? written, path: [] }, kind)) {
      if (typeof value.id !== 'string') continue;
      const first = places.get(value.id);
      const at = [...path, 'id'];
      if (first) {
        const place = `line ${first.line}${first.file === reading.file ? '' : ` of ${first.file}`}`;
        const advice = reading.writtenAt(at) ? 'Give one of them another id' : 'Remove or reword one of them';
        reading.refuse(at, `The same ${singular(kind)} stands on ${place}. ${advice}.`);
        continue;
      }
      if (known.has(value.id) && !mayRepeatGameIds) {
        reading.refuse(at, `The game already has the ${singular(kind)} ${quoted(value.id)}. Give yours another id.`);
      }
      known.set(value.id, { ...value, id: value.id });
      places.set(value.id, { file: reading.file, line: reading.lineOf(at) });
    }
  }
  return known;
}

function checkReferences({ reading, written }: ReadFile, index: Index): void {
  for (const { kind, id, path } of referencesOf(written)) {
    const known = index.get(kind);
    if (!known || known.has(id) || reading.problems.length >= MAX_PROBLEMS) continue;
    const typed = reading.writtenAt(path) ?? id;
    const idsByLabel = new Map(
      [...known.values()].flatMap((entry) => labelsOf(entry).map((label) => [label, entry.id])),
    );
    const meant = idsByLabel.get(nearest(typed, idsByLabel.keys()) ?? '');
    const hint = meant ? `Did you mean "${meant}"?` : 'Expected the id of one in this pack or in the game.';
    reading.refuse(path, `There is no ${singular(kind)} ${quoted(typed)}. ${hint}`);
  }
}

const labelsOf = ({ id, name }: Known) => (typeof name === 'string' ? [id, name] : [id]);

function checkStarters({ reading, written = {} }: ReadFile, index: Index): void {
  for (const entry of entriesAt({ value: written, path: [] }, 'classes')) {
    for (const { value, path } of textsAt(entry, 'starters')) {
      const ability = index.get('abilities')?.get(value);
      if (ability && (ability.class !== entry.value.id || (ability.level ?? 1) !== 1)) {
        reading.refuse(path, `Expected a level 1 ability of this class, which ${quoted(value)} is not.`);
      }
    }
  }
}
