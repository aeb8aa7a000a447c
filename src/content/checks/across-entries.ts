import type { Catalog } from '../../engine/catalog.js';
import { type Message, msg, series } from '../../language/message.js';
import { KINDS, type Kind } from '../kinds.js';
import { advised, nearest, quoted } from '../problems.js';
import type { ReadFile } from '../read/file.js';
import { MAX_PROBLEMS } from '../read/reading.js';
import { type Reference, referencesOf } from './references.js';
import { checkTranslations } from './translations.js';
import { entriesAt, idsOf, textsAt } from './written.js';

const LISTED_IDS = 4;

interface Known {
  id: string;
  name?: unknown;
  class?: unknown;
  level?: unknown;
  pieces?: unknown;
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
    checkSets(file, index);
  }
  checkTranslations(files);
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
        const values = { line: String(first.line), file: first.file };
        const place = msg(first.file === reading.file ? 'pack-at-line' : 'pack-in-file', values);
        const advice = msg(reading.writtenAt(at) ? 'pack-change-id' : 'pack-reword');
        reading.refuse(at, advised(msg('pack-twin-entry', { kind, place }), advice));
        continue;
      }
      if (known.has(value.id) && !mayRepeatGameIds) {
        reading.refuse(at, msg('pack-id-in-game', { kind, id: quoted(value.id) }));
      }
      known.set(value.id, { ...value, id: value.id });
      places.set(value.id, { file: reading.file, line: reading.lineOf(at) });
    }
  }
  return known;
}

function checkReferences({ reading, written = {} }: ReadFile, index: Index): void {
  const references = referencesOf(written);
  for (const { kind, id, path } of references) {
    const known = index.get(kind);
    if (!known || known.has(id) || reading.problems.length >= MAX_PROBLEMS) continue;
    const typed = reading.writtenAt(path) ?? id;
    reading.refuseOnce(`${kind} ${id}`, path, () => {
      const own = unnamedFirst(idsOf(entriesAt({ value: written, path: [] }, kind)), references);
      return advised(msg('pack-no-entry', { kind, id: quoted(typed) }), hintFor(typed, known, own));
    });
  }
}

/** An entry that has been renamed is one that nothing names any more. */
function unnamedFirst(ids: string[], references: Reference[]): string[] {
  const named = new Set(references.map(({ id }) => id));
  return ids.toSorted((a, b) => Number(named.has(a)) - Number(named.has(b)));
}

function hintFor(typed: string, known: Map<string, Known>, own: string[]): Message {
  const idsByLabel = new Map([...known.values()].flatMap((entry) => labelsOf(entry).map((label) => [label, entry.id])));
  const guess = idsByLabel.get(nearest(typed, idsByLabel.keys()) ?? '');
  const ids = series(own.slice(0, LISTED_IDS).map((id) => quoted(id)));
  const renamed = own.length > 0 && !own.includes(guess ?? '') ? msg('pack-own-ids', { ids }) : undefined;
  return guess ? advised(msg('pack-did-you-mean', { guess }), renamed) : (renamed ?? msg('pack-any-known'));
}

const labelsOf = ({ id, name }: Known) => (typeof name === 'string' ? [id, name] : [id]);

function checkStarters({ reading, written = {} }: ReadFile, index: Index): void {
  for (const entry of entriesAt({ value: written, path: [] }, 'classes')) {
    for (const { value, path } of textsAt(entry, 'starters')) {
      const ability = index.get('abilities')?.get(value);
      if (ability && (ability.class !== entry.value.id || (ability.level ?? 1) !== 1)) {
        reading.refuse(path, msg('pack-not-starter', { id: quoted(value) }));
      }
    }
  }
}

function checkSets({ reading, written = {} }: ReadFile, index: Index): void {
  for (const { value, path } of entriesAt({ value: written, path: [] }, 'relics')) {
    const set = typeof value.set === 'string' && index.get('relics')?.get(value.set);
    if (set && !set.pieces) reading.refuse([...path, 'set'], msg('pack-not-a-set', { id: quoted(set.id) }));
  }
}
