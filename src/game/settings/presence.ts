import { and, eq, getTableColumns, inArray, isNotNull, lt, not, notInArray, sql } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { descents, matches, seats, servers, tallies } from '../../db/schema/index.js';
import { TABLES } from '../../db/tables.js';
import { DAY_MS } from '../../engine/days.js';
import { REMOVED_SERVER_DAYS } from '../../engine/server-settings.js';
import { onShards, type Shards } from '../clock/shards.js';
import type { Game } from '../game.js';

const ERASED_AT_ONCE = 20;

/**
 * Records that the bot is a member of just these servers of these shards. Any other that it was a member of has
 * removed it, unless that server is still heard from.
 */
export async function noteServers(game: Game, shards: Shards, joined: string[], heardFrom: string[]): Promise<void> {
  const { db } = game;
  if (joined.length > 0) {
    await db
      .insert(servers)
      .values(joined.toSorted().map((id) => ({ id, hasBot: true })))
      .onConflictDoUpdate({
        target: servers.id,
        set: { hasBot: true, removedAt: null },
        setWhere: not(servers.hasBot),
      });
  }
  await db
    .update(servers)
    .set({ hasBot: false, removedAt: new Date(game.now()) })
    .where(and(eq(servers.hasBot, true), onShards(servers.id, shards), notInArray(servers.id, joined)));
  if (heardFrom.length > 0) await db.update(servers).set({ removedAt: null }).where(inArray(servers.id, heardFrom));
}

/** Erases some of the servers that removed the bot long enough ago. `noteServers` must have run just before. */
export async function eraseRemovedServers(game: Game, shards: Shards): Promise<void> {
  const isDue = and(
    lt(servers.removedAt, new Date(game.now() - REMOVED_SERVER_DAYS * DAY_MS)),
    onShards(servers.id, shards),
  );
  const due = await game.db.select({ id: servers.id }).from(servers).where(isDue).limit(ERASED_AT_ONCE);
  for (const { id } of due) {
    await game.db.transaction(async (tx) => {
      const gone = await tx
        .delete(servers)
        .where(and(eq(servers.id, id), isDue))
        .returning({ id: servers.id });
      if (gone.length > 0) await eraseServer(tx, id);
    });
    game.forgetServer(id);
  }
}

/** A table with a `guildId` is the server's. Characters are their players', as is a quest or a descent that was put down. */
async function eraseServer(tx: Transaction, guildId: string): Promise<void> {
  const isOpenHere = and(eq(matches.guildId, guildId), isNotNull(matches.deadline));
  const open = await tx
    .update(matches)
    .set({ guildId: null, boards: [], version: sql`${matches.version} + 1` })
    .where(isOpenHere)
    .returning({ id: matches.id });
  await tx
    .update(seats)
    .set({ channelId: null })
    .where(
      inArray(
        seats.matchId,
        open.map(({ id }) => id),
      ),
    );
  await tx.update(descents).set({ guildId: null }).where(eq(descents.guildId, guildId));
  for (const table of TABLES) {
    const column = getTableColumns(table).guildId;
    if (column) await tx.delete(table).where(eq(column, guildId));
  }
  await tx.delete(tallies).where(eq(tallies.scope, guildId));
}
