import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import { inTransaction } from '../../db/database.js';
import { pairings, tournaments } from '../../db/schema/index.js';
import { onShards, type Shards } from '../clock/shards.js';
import type { Game } from '../game.js';
import { tendSignup } from './draw.js';
import { beginSlowDuels } from './duels.js';
import { catchUp } from './progress.js';
import { saveTournament, type TournamentUpdate } from './store.js';

/** Moves on one tournament whose time has come or one of whose duels has ended, if there is one. */
export function advanceNextTournament(game: Game, shards: Shards, dueMs: number): Promise<TournamentUpdate | null> {
  const { db } = game;
  const due = db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(lte(tournaments.deadline, new Date(dueMs)))
    .union(db.select({ id: pairings.tournamentId }).from(pairings).where(eq(pairings.isOver, true)));
  return inTransaction(db, async (tx) => {
    const [tournament] = await tx
      .select()
      .from(tournaments)
      .where(and(inArray(tournaments.id, due), onShards(tournaments.guildId, shards)))
      // One that cannot be moved on must not always be first in the queue.
      .orderBy(sql`random()`)
      .limit(1)
      .for('no key update', { skipLocked: true });
    if (!tournament) return null;
    if (tournament.endedAt) tournament.deadline = null;
    else if (tournament.status === 'signup') await tendSignup(tx, game, tournament, dueMs);
    else await catchUp(tx, game, tournament, dueMs);
    if (await beginSlowDuels(tx, game, tournament)) await catchUp(tx, game, tournament, dueMs);
    return saveTournament(tx, tournament);
  });
}
