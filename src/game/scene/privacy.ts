import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { figures, offerParts, offers, sceneEntries, scenes } from '../../db/schema/index.js';
import type { Game } from '../game.js';
import { readScene, type StoredScene } from './store.js';

/** The open scenes whose boards may show something of a player's. */
function showing(db: Database, playerId: string) {
  const joined = db.select({ id: figures.sceneId }).from(figures).where(eq(figures.playerId, playerId));
  const written = db.select({ id: sceneEntries.sceneId }).from(sceneEntries).where(eq(sceneEntries.authorId, playerId));
  const isTheirs = or(eq(scenes.masterId, playerId), inArray(scenes.id, joined), inArray(scenes.id, written));
  return and(isNull(scenes.endedAt), isTheirs);
}

/** For a change to a character that is made outside a scene, such as a rest or a new name. */
export async function scenesShowing(game: Game, playerId: string): Promise<StoredScene[]> {
  const rows = await game.db.select().from(scenes).where(showing(game.db, playerId));
  return Promise.all(rows.map((row) => readScene(game.db, game, row)));
}

/** Deletes a player's words and the checks that they had a part in. Their dice stay, so that a scene still verifies. */
export async function forgetAtTable(tx: Transaction, playerId: string): Promise<void> {
  await tx
    .update(scenes)
    .set({ version: sql`${scenes.version} + 1` })
    .where(showing(tx, playerId));
  await tx.update(sceneEntries).set({ words: null }).where(eq(sceneEntries.authorId, playerId));
  const tookPart = tx.select({ id: offerParts.offerId }).from(offerParts).where(eq(offerParts.playerId, playerId));
  await tx.delete(offers).where(inArray(offers.id, tookPart));
}
