import { and, asc, eq, gt, inArray } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { matches, seats } from '../../db/schema/index.js';
import { renameInState } from '../../engine/matches/rename.js';
import { updateOf } from '../matches/kinds.js';
import type { MatchUpdate } from '../matches/match.js';
import { asMatch } from '../matches/store.js';
import { splitState } from '../matches/stored-state.js';

const BATCH = 100;

export interface Renamed {
  playerId: string;
  characterIds: number[];
  /** Also the characters that the player has since retired. */
  isWholeSeat: boolean;
}

/** Changes a name in every match that a player has sat in, and returns those still open. */
export async function renameInMatches(tx: Transaction, renamed: Renamed, newName: string): Promise<MatchUpdate[]> {
  const { playerId, characterIds, isWholeSeat } = renamed;
  const satIn = await tx.select().from(seats).where(eq(seats.playerId, playerId));
  const theirs = inArray(matches.id, tx.select({ id: seats.matchId }).from(seats).where(eq(seats.playerId, playerId)));
  const open: MatchUpdate[] = [];
  for (let afterId: number | undefined = 0; afterId !== undefined; ) {
    const rows: (typeof matches.$inferSelect)[] = await tx
      .select()
      .from(matches)
      .where(and(theirs, gt(matches.id, afterId)))
      .orderBy(asc(matches.id))
      .limit(BATCH)
      .for('no key update');
    for (const match of rows.map(asMatch)) {
      const own = satIn.flatMap(({ matchId, seat }) => (isWholeSeat && matchId === match.id ? seat : []));
      if (!renameInState(match.state, { seats: own, characterIds }, newName)) continue;
      // A move that was worked out before this must not write the old name back.
      match.version++;
      await tx
        .update(matches)
        .set({ ...splitState(match.state), format: match.format, version: match.version })
        .where(eq(matches.id, match.id));
      if (!match.endedAt) open.push(updateOf(match));
    }
    afterId = rows[BATCH - 1]?.id;
  }
  return open;
}
