import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Catalog } from '../engine/catalog.js';
import { t } from '../language/say.js';
import { packagePath } from '../package-root.js';
import { ContentError } from './content-error.js';
import { extendCatalog, joinPacks } from './kinds.js';
import { LIMITS } from './limits.js';
import { overlayOf } from './overlay.js';
import { listProblems } from './problems.js';
import { PACK_EXTENSION, type PackFile, readFile } from './read/file.js';
import { gather, type ReadPacks, readPacks } from './read-packs.js';
import { groupedById, textsOf } from './texts.js';

let baseGame: Catalog | undefined;

/** The base game, extended by the operator's packs in `packsDir`. */
export function loadCatalog(packsDir?: string): Catalog {
  baseGame ??= loadBaseGame();
  const added = joinPacks(packsDir ? playable(readPacks(packFilesAt(packsDir), baseGame)) : []);
  return extendCatalog(baseGame, [added], overlayOf(groupedById(added.translations ?? []), textsOf(added)));
}

/** Its cross-references are checked by a test, and not at every start. */
function loadBaseGame(): Catalog {
  const { defend, ...lists } = joinPacks(playable(gather(packFilesAt(packagePath('content')).map(readFile))));
  if (!defend) throw new ContentError('No content file says what Defend does.');
  return { ...lists, defend };
}

function playable({ packs, problems }: ReadPacks): ReadPacks['packs'] {
  if (problems.length > 0) throw new ContentError(listProblems(problems));
  return packs;
}

/** A file, or the packs in a folder and below it, in the order of their names. */
export function packFilesAt(path: string): PackFile[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new ContentError(`There is no file or folder ${path}.`);
  if (!found.isDirectory()) return [readPackFile(path)];
  // Editors, spreadsheets and git leave files of their own beside a pack.
  const isPack = (name: string) =>
    PACK_EXTENSION.test(name) && !name.endsWith('.schema.json') && !name.split(sep).some((part) => /^[.~]/.test(part));
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter(isPack);
  return names.sort().map((name) => readPackFile(join(path, name)));
}

function readPackFile(path: string): PackFile {
  if (statSync(path).size > LIMITS.bytes) throw new ContentError(`${path}: ${t('pack-too-large')}`);
  return { name: path, bytes: readFileSync(path) };
}
