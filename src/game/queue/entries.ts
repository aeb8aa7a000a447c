import { and, eq, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { queueEntries } from '../../db/schema/index.js';
import { CONFIRM_MS, type Place, reachOf } from '../../engine/arena/queue.js';
import { callPlayer, withdrawCalls } from '../calls/calls.js';
import { type Locked, requireHeld } from '../characters/lock.js';
import type { Game } from '../game.js';

export type Entry = typeof queueEntries.$inferSelect;
export type EntryKey = Pick<Entry, 'guildId' | 'pace' | 'playerId'>;

export function isEntry({ guildId, pace, playerId }: EntryKey): SQL | undefined {
  return and(eq(queueEntries.guildId, guildId), eq(queueEntries.pace, pace), eq(queueEntries.playerId, playerId));
}

export async function findEntry(db: Database, key: EntryKey): Promise<Entry | undefined> {
  return (await db.select().from(queueEntries).where(isEntry(key)))[0];
}

/** The other half of a live pairing, unless they have gone. */
export async function rivalOf(db: Database, entry: Entry): Promise<Entry | undefined> {
  const rival = entry.rivalId === null ? undefined : await findEntry(db, { ...entry, playerId: entry.rivalId });
  return rival?.rivalId === entry.playerId ? rival : undefined;
}

export function placeOf(game: Game, entry: Entry): Place {
  const { guildId, pace, characterId, rating, joinedAt, deadline, confirmBy, readyAt } = entry;
  const check = confirmBy && { untilMs: confirmBy.getTime(), isReady: readyAt !== null };
  const reach = reachOf(pace, game.now() - joinedAt.getTime());
  return { guildId, pace, characterId, rating, reach, deadlineMs: deadline.getTime(), check };
}

export async function changeEntry(tx: Locked, entry: Entry, change: Partial<Entry>): Promise<void> {
  requireHeld(tx, entry.playerId);
  await tx.update(queueEntries).set(change).where(isEntry(entry));
  Object.assign(entry, change);
}

export async function removeEntry(tx: Locked, entry: Entry): Promise<void> {
  requireHeld(tx, entry.playerId);
  await tx.delete(queueEntries).where(isEntry(entry));
  if (entry.confirmBy) await stopCalling(tx, entry);
}

/** Gives both of a live pairing a fresh while in which to confirm, and calls those who are not at their screen. */
export async function askToConfirm(tx: Locked, game: Game, [one, other]: [Entry, Entry], presentId?: string) {
  const confirmBy = new Date(game.now() + CONFIRM_MS);
  for (const entry of [one, other]) {
    const { guildId, channelId, playerId } = entry;
    const rivalId = (entry === one ? other : one).playerId;
    await changeEntry(tx, entry, { rivalId, confirmBy, lookAt: confirmBy, readyAt: null });
    if (playerId === presentId) continue;
    const call = { kind: 'opponent-found', guildId } as const;
    await callPlayer(tx, game, playerId, {
      about: `queue ${guildId}`,
      call,
      guildId,
      channelId,
      untilMs: confirmBy.getTime(),
    });
  }
}

/** The pairing is off, and the player keeps all the time that they have waited. */
export async function backToWaiting(tx: Locked, game: Game, entry: Entry): Promise<void> {
  await changeEntry(tx, entry, { rivalId: null, confirmBy: null, readyAt: null, lookAt: new Date(game.now()) });
  await stopCalling(tx, entry);
}

export function stopCalling(db: Database, { guildId, playerId }: EntryKey): Promise<void> {
  return withdrawCalls(db, `queue ${guildId}`, playerId);
}
