import { inArray } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { seenEvents } from '../../db/schema/index.js';
import type { Locked } from '../characters/lock.js';

/** More than the base game has, and a bound on what many servers' packs can add. */
const MAX_REMEMBERED = 400;

/** All that any of these players has met. */
export async function eventsSeenBy(db: Database, playerIds: string[]): Promise<string[]> {
  const isTheirs = inArray(seenEvents.playerId, playerIds);
  const rows = await db.select().from(seenEvents).where(isTheirs).orderBy(seenEvents.playerId);
  return rows.flatMap(({ eventIds }) => eventIds);
}

export async function noteEventsSeen(tx: Locked, playerId: string, met: string[]): Promise<void> {
  if (met.length === 0) return;
  const earlier = (await eventsSeenBy(tx, [playerId])).filter((id) => !met.includes(id));
  const eventIds = [...earlier, ...new Set(met)].slice(-MAX_REMEMBERED);
  await tx
    .insert(seenEvents)
    .values({ playerId, eventIds })
    .onConflictDoUpdate({ target: seenEvents.playerId, set: { eventIds } });
}
