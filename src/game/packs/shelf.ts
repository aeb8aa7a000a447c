import { readFile } from 'node:fs/promises';
import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { and, asc, eq } from 'drizzle-orm';
import { addServerPack, writePackInParts } from '../../content/server-pack.js';
import type { Database } from '../../db/database.js';
import { packs } from '../../db/schema/index.js';
import type { Catalog } from '../../engine/catalog.js';
import { searchKey } from '../../engine/character/names.js';
import type { PackSummary } from '../../engine/packs.js';
import { packagePath } from '../../package-root.js';
import type { Caller, Game } from '../game.js';
import { quotedText, Refusal } from '../refusal.js';
import { serverOf } from '../servers.js';

export const MAX_PACK_NAME_LENGTH = 40;

/** The files in `examples/` that a server can start from. */
export const TEMPLATES = {
  adventure: 'last-orders.yaml',
  events: 'sheets/events.csv',
  challenges: 'sheets/challenges.csv',
  monsters: 'sheets/monsters.csv',
  items: 'sheets/items.csv',
  characters: 'sheets/characters.csv',
};

export interface NamedFile {
  name: string;
  data: Buffer;
}

/** A name that Discord leaves alone in a file name, so that an export, imported again, replaces its own pack. */
export function packName(typed: string): string {
  const words = searchKey(typed).match(/[\p{L}\p{N}]+/gu) ?? ['pack'];
  return [...words.join('-')].slice(0, MAX_PACK_NAME_LENGTH).join('').replace(/-$/, '');
}

export interface Shelved {
  catalog: Catalog;
  setAsideIds: number[];
}

/** The game with a server's packs added, in the order of their names, which replacing one does not change. */
export async function shelvePacks(db: Database, game: Catalog, guildId: string): Promise<Shelved> {
  const stored = await db.select().from(packs).where(eq(packs.guildId, guildId)).orderBy(asc(packs.name));
  const shelved: Shelved = { catalog: game, setAsideIds: [] };
  for (const { id, content } of stored) {
    await letOthersPlay();
    const extended = addServerPack(shelved.catalog, content, game);
    if (extended) shelved.catalog = extended;
    else shelved.setAsideIds.push(id);
  }
  return shelved;
}

export async function listPacks(game: Game, caller: Caller): Promise<PackSummary[]> {
  const guildId = serverOf(caller);
  const { id, name, counts, importedAt } = packs;
  const rows = await game.db
    .select({ id, name, counts, importedAt })
    .from(packs)
    .where(eq(packs.guildId, guildId))
    .orderBy(asc(name));
  const setAsideIds = await game.packsSetAside(guildId);
  return rows.map(({ importedAt: at, ...row }) => ({
    ...row,
    importedAtMs: at.getTime(),
    isSetAside: setAsideIds.includes(row.id),
  }));
}

/** The pack that was named; with no name, the server's only one. Nothing when there are none or several to choose from. */
export function pickPack(all: PackSummary[], typed: string | null): PackSummary | undefined {
  if (typed === null) return all.length === 1 ? all[0] : undefined;
  const found = all.find(({ name }) => name === packName(typed) || name === packName(typed.replace(/\.\w+$/, '')));
  if (found) return found;
  const names = all.map(({ name }) => name).join(', ');
  throw new Refusal(
    `This server has no pack called ${quotedText(typed)}. ${names ? `It has: ${names}.` : 'Add one with /pack import.'}`,
  );
}

const GONE = 'That pack has been removed or replaced since, so nothing was done. /pack list shows what is here now.';
const own = (caller: Caller, packId: number) => and(eq(packs.guildId, serverOf(caller)), eq(packs.id, packId));

export async function exportPack(game: Game, caller: Caller, packId: number): Promise<NamedFile> {
  const [row] = await game.db.select().from(packs).where(own(caller, packId));
  if (!row) throw new Refusal(GONE);
  let text = '';
  for (const part of writePackInParts(row.content)) text += await letOthersPlay(part);
  return { name: `${row.name}.yaml`, data: Buffer.from(text) };
}

/** Returns the pack as a file, so that removing it by mistake loses nothing. */
export async function removePack(game: Game, caller: Caller, packId: number): Promise<NamedFile> {
  const file = await exportPack(game, caller, packId);
  await game.db.delete(packs).where(own(caller, packId));
  game.forgetServer(serverOf(caller));
  return file;
}

export async function templateFile(kind: string): Promise<NamedFile> {
  const path = Object.entries(TEMPLATES).find(([name]) => name === kind)?.[1];
  if (!path)
    throw new Refusal(`There is no template ${quotedText(kind)}. Choose one of: ${Object.keys(TEMPLATES).join(', ')}.`);
  const text = await readFile(packagePath('examples', path), 'utf8');
  // Without the mark, Excel takes a sheet for Windows-1252 and garbles its emoji. The schema's path holds only in place.
  const data = path.endsWith('.csv') ? `\ufeff${text}` : text.replace(/^# yaml-language-server.*\n#\n/, '');
  return { name: path.replace('sheets/', ''), data: Buffer.from(data) };
}
