import { and, eq, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { members, removals } from '../../db/schema/index.js';
import { msg } from '../../language/message.js';
import { type Caller, type Game, transact } from '../game.js';
import { redrawRaidsOf } from '../raid/store.js';
import { Refusal } from '../refusal.js';
import { serverOf } from '../servers.js';

/** The condition that every board of a server puts on the players it lists. */
export function isListed(guildId: string, playerId: SQLWrapper): SQL {
  return sql`${playerId} not in (select player_id from removals where guild_id = ${guildId})`;
}

export async function isRemoved(db: Database, guildId: string, playerId: string): Promise<boolean> {
  return (await db.$count(removals, removalOf(guildId, playerId))) > 0;
}

/** Takes a player off the server's boards. Doing so twice is doing so once. */
export function removeFromBoards(game: Game, caller: Caller, playerId: string): Promise<void> {
  const guildId = serverOf(caller);
  return transact(game, caller, async (tx) => {
    const isMember = await tx.$count(members, and(eq(members.guildId, guildId), eq(members.playerId, playerId)));
    if (!isMember) throw new Refusal(msg('ladder-refusal.stranger'), 'leaderboard');
    await tx.insert(removals).values({ guildId, playerId }).onConflictDoNothing();
    await redrawRaidsOf(tx, playerId);
  });
}

export function restoreToBoards(game: Game, caller: Caller, playerId: string): Promise<void> {
  return transact(game, caller, async (tx) => {
    const restored = await tx
      .delete(removals)
      .where(removalOf(serverOf(caller), playerId))
      .returning();
    if (restored.length === 0) throw new Refusal(msg('ladder-refusal.not-removed'), 'leaderboard');
  });
}

function removalOf(guildId: string, playerId: string): SQL | undefined {
  return and(eq(removals.guildId, guildId), eq(removals.playerId, playerId));
}
