import { and, asc, eq, inArray, isNull } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { entrants, tournaments } from '../../db/schema/index.js';
import type { Game } from '../game.js';

/**
 * Readies the arena for a player's deletion later in the same transaction, and comes before any other lock in it.
 * Their tournaments are locked and handed to the sweep, which finds the entrant gone and lets the opponent through.
 * Leaving an open duel settles it like any forfeit, and the foreign keys see to the rest.
 */
export async function forgetInArena(tx: Transaction, game: Game, playerId: string): Promise<void> {
  const entered = tx.select({ id: entrants.tournamentId }).from(entrants).where(eq(entrants.playerId, playerId));
  const hosted = tx.select({ id: tournaments.id }).from(tournaments).where(eq(tournaments.hostId, playerId));
  const open = await tx
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(isNull(tournaments.endedAt), inArray(tournaments.id, entered.union(hosted))))
    .orderBy(asc(tournaments.id))
    .for('no key update');
  const ids = open.map(({ id }) => id);
  if (ids.length > 0)
    await tx
      .update(tournaments)
      .set({ deadline: new Date(game.now()) })
      .where(inArray(tournaments.id, ids));
}
