import { and, eq, ne } from 'drizzle-orm';
import { describeProblem } from '../../content/problems.js';
import type { PackFile } from '../../content/read/file.js';
import { packs } from '../../db/schema/index.js';
import { type Difficulty, type PackCounts, SERVER_PACKS } from '../../engine/packs.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { lockServer, serverOf } from '../servers.js';
import { inspectPack } from './inspect.js';
import { packName } from './shelf.js';

const MAX_WAITING_SERVERS = 8;

export type Imported =
  | { isImported: false; problems: string[] }
  | {
      isImported: true;
      name: string;
      isReplacement: boolean;
      counts: PackCounts;
      notes: string[];
      difficulties: Difficulty[];
    };

// One import at a time for the whole process, so that imports never take more than one core.
const waitingServers = new Set<string>();
let lastInLine: Promise<unknown> = Promise.resolve();

/** Takes all of a file or none of it. A pack of the same name is replaced. */
export async function importPack(
  game: Game,
  caller: Caller,
  file: PackFile,
  typedName: string | null,
): Promise<Imported> {
  const guildId = serverOf(caller);
  const name = packName(typedName ?? file.name.replace(/\.\w+$/, ''));
  const inspection = await inLine(guildId, () => inspectPack({ file, catalog: game.catalog }));
  if (!inspection.isValid) return { isImported: false, problems: inspection.problems.map(describeProblem) };
  const { written: content, counts, sizeBytes, difficulties } = inspection;

  const isReplacement = await transact(game, caller, async (tx) => {
    await lockServer(tx, guildId);
    const here = eq(packs.guildId, guildId);
    const others = await tx
      .select({ sizeBytes: packs.sizeBytes })
      .from(packs)
      .where(and(here, ne(packs.name, name)));
    const totalBytes = others.reduce((sum, other) => sum + other.sizeBytes, sizeBytes);
    if (others.length >= SERVER_PACKS.count || totalBytes > SERVER_PACKS.bytes) {
      throw new Refusal(
        `A server can hold ${SERVER_PACKS.count} packs, of 2 MB in all, so nothing was imported. Make room with /pack remove, or give this one the name of a pack that it replaces.`,
      );
    }
    const replaced = await tx
      .delete(packs)
      .where(and(here, eq(packs.name, name)))
      .returning({ id: packs.id });
    await tx.insert(packs).values({ guildId, name, content, counts, sizeBytes, importedAt: new Date(game.now()) });
    return replaced.length > 0;
  });
  game.forgetServer(guildId);
  return { isImported: true, name, isReplacement, counts, difficulties, notes: inspection.notes.map(describeProblem) };
}

function inLine<T>(guildId: string, work: () => Promise<T>): Promise<T> {
  if (waitingServers.has(guildId)) {
    throw new Refusal('Another pack is being read for this server. Send this one again when that is done.');
  }
  if (waitingServers.size >= MAX_WAITING_SERVERS) {
    throw new Refusal('Many packs are being read just now, so nothing was imported. Try again in a minute.');
  }
  waitingServers.add(guildId);
  const done = lastInLine.then(work).finally(() => waitingServers.delete(guildId));
  lastInLine = done.catch(() => {});
  return done;
}
