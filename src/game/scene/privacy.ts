import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { figures, offerParts, offers, sceneEntries, scenes } from '../../db/schema/index.js';
import { FORGOTTEN_NAME } from '../../engine/matches/rename.js';
import { type Condition, isSameCondition } from '../../engine/scene/figure.js';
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
  await forgetMadeUp(tx, playerId);
  await tx.update(sceneEntries).set({ words: null }).where(eq(sceneEntries.authorId, playerId));
  const tookPart = tx.select({ id: offerParts.offerId }).from(offerParts).where(eq(offerParts.playerId, playerId));
  await tx.delete(offers).where(inArray(offers.id, tookPart));
}

/** Figures that a game master named become strangers, and their conditions go from the board and the log. */
async function forgetMadeUp(tx: Transaction, authorId: string): Promise<void> {
  const { sceneId, happening, words } = sceneEntries;
  const written = await tx
    .select({ sceneId, happening, words })
    .from(sceneEntries)
    .where(and(eq(sceneEntries.authorId, authorId), inArray(sql`${happening} ->> 'kind'`, ['entered', 'ruled'])));
  const conditions = new Map<number, string[]>();
  for (const { sceneId, happening, words } of written) {
    if (happening.kind === 'entered' && typeof happening.who === 'number') {
      await tx.update(figures).set({ name: FORGOTTEN_NAME }).where(eq(figures.id, happening.who));
    } else if (words) conditions.set(sceneId, [...(conditions.get(sceneId) ?? []), words]);
  }
  for (const [id, names] of conditions) await forgetConditions(tx, id, names);
}

async function forgetConditions(tx: Transaction, sceneId: number, names: string[]): Promise<void> {
  const isTheirs = (condition: Condition) =>
    !condition.id && names.some((name) => isSameCondition(condition, { name }));
  for (const { id, conditions } of await tx.select().from(figures).where(eq(figures.sceneId, sceneId))) {
    const kept = conditions.filter((condition) => !isTheirs(condition));
    if (kept.length < conditions.length) await tx.update(figures).set({ conditions: kept }).where(eq(figures.id, id));
  }
  for (const { id, happening } of await tx.select().from(sceneEntries).where(eq(sceneEntries.sceneId, sceneId))) {
    if (!('changes' in happening)) continue;
    const changes = happening.changes.filter((change) => !('condition' in change && isTheirs(change.condition)));
    if (changes.length === happening.changes.length) continue;
    await tx
      .update(sceneEntries)
      .set({ happening: { ...happening, changes } })
      .where(eq(sceneEntries.id, id));
  }
}

/** A figure keeps a copy of its name for when its character has retired. */
export async function renameFigures(tx: Transaction, characterId: number, name: string): Promise<void> {
  await tx.update(figures).set({ name }).where(eq(figures.characterId, characterId));
}
