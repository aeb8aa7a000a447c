import { stringify } from 'yaml';
import type { Catalog } from '../engine/catalog.js';
import { checkAcrossEntries } from './checks/across-entries.js';
import { mapReferences, mapTexts, referencesOf } from './checks/references.js';
import { entriesAt, type Written } from './checks/written.js';
import { countEntries, extendCatalog, KINDS, OPERATOR_ONLY } from './kinds.js';
import { LIMITS } from './limits.js';
import { plainText } from './plain-text.js';
import type { Problem } from './problems.js';
import { type PackFile, type ReadFile, readFile } from './read/file.js';
import { freeId } from './read/ids.js';
import { gather } from './read-packs.js';
import { type Pack, pack } from './schema/pack.js';

/** Every quest in the server carries them in its state. */
const MAX_STATUSES = 30;
const ENTRIES_A_PART = 50;
const NO_TITLES = "Has no effect, since a server's items last only for the run.";
const TOO_LARGE_AS_YAML = 'Exported as YAML, the pack would be over the limit of 1 MB. Split it into several packs.';

export type ServerPackReading =
  | { isValid: true; written: Written; pack: Pack; sizeBytes: number; notes: Problem[] }
  | { isValid: false; problems: Problem[] };

/** A server's pack stands alone on top of the game, so removing one never breaks another. */
export function readServerPack(source: PackFile, game: Catalog): ServerPackReading {
  const file = readFile(source);
  const { reading, written, pack: read } = file;
  checkAcrossEntries([file], { game, mayRepeatGameIds: true });
  refuseOperatorContent(file);
  const isSound = written && read && reading.problems.length === 0;
  const sizeBytes = isSound ? Buffer.byteLength(writePack(written)) : 0;
  if (isSound && countEntries(read).length === 0) reading.report({ message: 'The file holds no entries.' });
  // Its export has to import again, and a sheet grows when it is written as YAML.
  if (sizeBytes > LIMITS.bytes) reading.report({ message: TOO_LARGE_AS_YAML });
  const { problems, notes } = gather([file]);
  return isSound && problems.length === 0
    ? { isValid: true, written, pack: read, sizeBytes, notes }
    : { isValid: false, problems };
}

function refuseOperatorContent({ reading, written = {} }: ReadFile): void {
  for (const [field, value] of Object.entries(written)) {
    if (!OPERATOR_ONLY.includes(field) || (Array.isArray(value) && value.length === 0)) continue;
    reading.refuse([field], 'Characters travel between servers, so only whoever runs the bot can add these.');
  }
  const root = { value: written, path: [] };
  if (entriesAt(root, 'statuses').length > MAX_STATUSES) {
    reading.refuse(['statuses'], `A server's pack may have up to ${MAX_STATUSES} statuses.`);
  }
  for (const { value, path } of entriesAt(root, 'items')) {
    if (value.title) reading.note({ line: reading.lineOf([...path, 'title']), field: 'title', message: NO_TITLES });
  }
}

/** The pack as its author wrote it, tidied. Reading this gives the same pack. */
export function writePack(written: Written): string {
  return [...writePackInParts(written)].join('');
}

/** Each part takes a few milliseconds, for a caller that has other things to do in between. */
export function* writePackInParts(written: Written): Generator<string> {
  const write = (part: Written) => stringify(part, { aliasDuplicateObjects: false, lineWidth: 0 });
  for (const [field, value] of Object.entries(written)) {
    const entries: unknown[] = Array.isArray(value) ? value : [];
    if (entries.length === 0 && value !== undefined) yield write({ [field]: value });
    for (let start = 0; start < entries.length; start += ENTRIES_A_PART) {
      const text = write({ [field]: entries.slice(start, start + ENTRIES_A_PART) });
      yield start === 0 ? text : text.slice(text.indexOf('\n') + 1);
    }
  }
}

/**
 * `catalog` with a stored pack added. Nothing when the pack no longer fits `game`, as after the operator has removed
 * something that it names.
 */
export function addServerPack(catalog: Catalog, written: Written, game = catalog): Catalog | undefined {
  const { data: read } = pack.safeParse(written);
  if (!read) return undefined;
  const known = new Set(KINDS.flatMap((kind) => [...game[kind], ...read[kind]].map(({ id }) => `${kind} ${id}`)));
  if (referencesOf(read).some(({ kind, id }) => !known.has(`${kind} ${id}`))) return undefined;
  return extendCatalog(catalog, [tamed(withFreeIds(read, catalog))]);
}

/** A pack adds and never replaces: its own `goblin` becomes `goblin-2`, and the game's dungeons keep theirs. */
function withFreeIds(read: Pack, catalog: Catalog): Pack {
  const renamed = new Map<string, string>();
  for (const kind of KINDS) {
    const inCatalog = new Set(catalog[kind].map(({ id }) => id));
    const taken = new Set([...inCatalog, ...read[kind].map(({ id }) => id)]);
    for (const { id } of read[kind]) {
      if (!inCatalog.has(id)) continue;
      const free = freeId(id, taken);
      taken.add(free);
      renamed.set(`${kind} ${id}`, free);
    }
  }
  if (renamed.size === 0) return read;
  const idIn = (kind: PropertyKey | undefined, id: string) => renamed.get(`${String(kind)} ${id}`) ?? id;
  const referring = mapReferences(read, ({ kind, id }) => idIn(kind, id));
  return mapTexts(referring, (text, field, path) => (field === 'id' && path.length === 3 ? idIn(path[0], text) : text));
}

/** Its words are players' words, its items are worth nothing outside the run, and it has no part in a first fight. */
function tamed(read: Pack): Pack {
  const plain = mapTexts(read, (text, field) => (field === 'emoji' ? text : plainText(text)));
  return {
    ...plain,
    items: plain.items.map(({ title: _title, ...item }) => ({ ...item, price: 0, unlisted: true })),
    monsters: plain.monsters.map(({ tutor: _tutor, ...monster }) => monster),
  };
}
