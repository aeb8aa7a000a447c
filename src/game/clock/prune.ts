import { and, eq, inArray, lt } from 'drizzle-orm';
import { calls, matches, offers, raids, receipts, tournaments } from '../../db/schema/index.js';
import { DAY_MS, HOUR_MS } from '../../engine/days.js';
import { pruneDescents } from '../descent/runs.js';
import type { Game } from '../game.js';
import { pruneScenes } from '../scene/store.js';
import { packFinished } from './pack.js';

const RECEIPT_LIFE_MS = HOUR_MS;
export const RECORD_LIFE_DAYS = 30;
const PRUNE_BATCH = 500;

/** Deletes old receipts, expired offers and calls, cancelled tournaments and match records, and packs the matches that have finished. */
export async function prune(game: Game): Promise<void> {
  const { db } = game;
  await db.delete(receipts).where(lt(receipts.at, new Date(game.now() - RECEIPT_LIFE_MS)));
  await db.delete(offers).where(lt(offers.expiresAt, new Date(game.now())));
  await pruneScenes(game);
  await db.delete(calls).where(lt(calls.expiresAt, new Date(game.now())));
  const longAgo = new Date(game.now() - RECORD_LIFE_DAYS * DAY_MS);
  await db.delete(tournaments).where(and(eq(tournaments.status, 'cancelled'), lt(tournaments.endedAt, longAgo)));
  await db.delete(raids).where(lt(raids.endsAt, longAgo));
  const endedLongAgo = lt(matches.endedAt, longAgo);
  const batch = db.select({ id: matches.id }).from(matches).where(endedLongAgo).limit(PRUNE_BATCH);
  let deleted: unknown[];
  do deleted = await db.delete(matches).where(inArray(matches.id, batch)).returning({ id: matches.id });
  while (deleted.length === PRUNE_BATCH);
  await pruneDescents(game);
  await packFinished(db);
}
