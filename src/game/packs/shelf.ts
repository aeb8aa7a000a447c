import { readFile } from 'node:fs/promises';
import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { and, asc, eq } from 'drizzle-orm';
import { writePackInParts } from '../../content/parts.js';
import { packs } from '../../db/schema/index.js';
import { searchKey } from '../../engine/character/names.js';
import { type PackSummary, TEMPLATE_KINDS, type TemplateKind } from '../../engine/packs.js';
import { msg, series } from '../../language/message.js';
import { packagePath } from '../../package-root.js';
import type { Caller, Game } from '../game.js';
import { quoted, Refusal } from '../refusal.js';
import { serverOf } from '../servers.js';

export const MAX_PACK_NAME_LENGTH = 40;

/** The files in `examples/` that a server can start from. */
const TEMPLATES: Record<TemplateKind, string> = {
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
  const words = searchKey(typed).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['pack'];
  return [...words.join('-')].slice(0, MAX_PACK_NAME_LENGTH).join('').replace(/-$/, '');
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
  const found = [typed, packName(typed), packName(typed.replace(/\.\w+$/, ''))]
    .map((wanted) => all.find(({ name }) => name === wanted))
    .find(Boolean);
  if (found) return found;
  const values = { typed: quoted(typed), names: series(all.map(({ name }) => name)) };
  throw new Refusal(msg(all.length > 0 ? 'pack-none-so-called' : 'pack-none-at-all', values));
}

const own = (caller: Caller, packId: number) => and(eq(packs.guildId, serverOf(caller)), eq(packs.id, packId));

export async function exportPack(game: Game, caller: Caller, packId: number): Promise<NamedFile> {
  const [row] = await game.db.select().from(packs).where(own(caller, packId));
  if (!row) throw new Refusal(msg('pack-gone'));
  return packFile(row);
}

export async function packFile({
  name,
  content,
}: Pick<typeof packs.$inferSelect, 'name' | 'content'>): Promise<NamedFile> {
  let text = '';
  for (const part of writePackInParts(content)) text += await letOthersPlay(part);
  return { name: `${name}.yaml`, data: Buffer.from(text) };
}

/** Returns the pack as a file, so that removing it by mistake loses nothing. */
export async function removePack(game: Game, caller: Caller, packId: number): Promise<NamedFile> {
  const file = await exportPack(game, caller, packId);
  await game.db.delete(packs).where(own(caller, packId));
  game.forgetServer(serverOf(caller));
  return file;
}

export function templateNamed(typed: string): TemplateKind {
  const kind = TEMPLATE_KINDS.find((one) => one === typed);
  if (kind) return kind;
  throw new Refusal(msg('pack-no-template', { typed: quoted(typed), names: series(TEMPLATE_KINDS) }));
}

export async function templateFile(kind: TemplateKind): Promise<NamedFile> {
  const path = TEMPLATES[kind];
  const text = await readFile(packagePath('examples', path), 'utf8');
  // Without the mark, Excel takes a sheet for Windows-1252 and garbles its emoji. The schema's path holds only in place.
  const data = path.endsWith('.csv') ? `\ufeff${text}` : text.replace(/^# yaml-language-server.*\n#\n/, '');
  return { name: path.replace('sheets/', ''), data: Buffer.from(data) };
}
