import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { announcements } from '../../db/schema/index.js';
import { onShards, type Shards } from '../clock/shards.js';
import type { Game } from '../game.js';

const TAKEN_AT_ONCE = 20;
/** One that was taken and not settled, as in a crash, is due again after this. Discord remembers a nonce longer. */
const RETRY_MS = 90_000;
export const MAX_TRIES = 4;

export type Announcement = typeof announcements.$inferSelect;

/** It is posted if the transaction commits. */
export async function queueAnnouncement(db: Database, game: Game, post: Omit<Announcement, 'id' | 'dueAt' | 'tries'>) {
  await db.insert(announcements).values({ ...post, dueAt: new Date(game.now()) });
}

/** Takes those that are due, so that no other process does. */
export function takeDueAnnouncements({ db, now }: Game, shards: Shards): Promise<Announcement[]> {
  const due = db
    .select({ id: announcements.id })
    .from(announcements)
    .where(and(lte(announcements.dueAt, new Date(now())), onShards(announcements.guildId, shards)))
    .limit(TAKEN_AT_ONCE)
    .for('update', { skipLocked: true });
  return db
    .update(announcements)
    .set({ dueAt: new Date(now() + RETRY_MS), tries: sql`${announcements.tries} + 1` })
    .where(inArray(announcements.id, due))
    .returning();
}

export async function settleAnnouncement({ db }: Game, { id }: Announcement): Promise<void> {
  await db.delete(announcements).where(eq(announcements.id, id));
}
