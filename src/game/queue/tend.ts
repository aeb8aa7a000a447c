import { inTransaction } from '../../db/database.js';
import { queueEntries } from '../../db/schema/index.js';
import { QUEUE_TIMES } from '../../engine/arena/queue.js';
import { lockPlayers } from '../characters/lock.js';
import { lockNextDue } from '../clock/due.js';
import type { Shards } from '../clock/shards.js';
import type { Game } from '../game.js';
import { backToWaiting, changeEntry, type Entry, findEntry, isEntry, removeEntry, rivalOf } from './entries.js';
import { seek } from './pairing.js';

/** Sees to one place that is due, if there is one: looks further for it, or lets it or its pairing run out. */
export async function tendNextPlace(game: Game, shards: Shards, dueMs: number): Promise<boolean> {
  const entry = await takeNext(game, shards, dueMs);
  if (!entry) return false;
  if (entry.confirmBy || entry.deadline.getTime() <= dueMs) await runOut(game, entry, dueMs);
  else await seek(game, entry);
  return true;
}

/** Its next look is set first, so a place that cannot be seen to holds up no other. */
function takeNext(game: Game, shards: Shards, dueMs: number): Promise<Entry | undefined> {
  return inTransaction(game.db, async (tx) => {
    const entry = await lockNextDue(tx, queueEntries, queueEntries.lookAt, shards, dueMs);
    if (!entry) return undefined;
    const { stepMs } = QUEUE_TIMES[entry.pace];
    const lookAt = new Date(game.now() + stepMs - (Math.max(0, game.now() - entry.joinedAt.getTime()) % stepMs));
    await tx.update(queueEntries).set({ lookAt }).where(isEntry(entry));
    return entry;
  });
}

/** Whoever has let a pairing run out leaves the queue. Whoever confirmed, or was left alone, stays in it. */
function runOut(game: Game, seen: Entry, dueMs: number): Promise<void> {
  return inTransaction(game.db, async (tx) => {
    const locked = await lockPlayers(tx, seen.rivalId ? [seen.playerId, seen.rivalId] : [seen.playerId]);
    const entry = await findEntry(tx, seen);
    if (!entry || entry.rivalId !== seen.rivalId) return;
    if (!entry.confirmBy) return entry.deadline.getTime() <= dueMs ? removeEntry(locked, entry) : undefined;
    const rival = await rivalOf(tx, entry);
    if (!rival) return backToWaiting(locked, game, entry);
    if (entry.confirmBy.getTime() > dueMs) return changeEntry(locked, entry, { lookAt: entry.confirmBy });
    for (const one of [entry, rival]) await (one.readyAt ? backToWaiting(locked, game, one) : removeEntry(locked, one));
  });
}
