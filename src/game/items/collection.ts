import { eq } from 'drizzle-orm';
import { collected } from '../../db/schema/index.js';
import type { Game } from '../game.js';

/** The ids of the items that a player has ever owned. */
export async function collectionOf({ db }: Game, playerId: string): Promise<Set<string>> {
  const rows = await db.select({ itemId: collected.itemId }).from(collected).where(eq(collected.playerId, playerId));
  return new Set(rows.map(({ itemId }) => itemId));
}
