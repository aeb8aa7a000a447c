import { and, eq, isNotNull } from 'drizzle-orm';
import { inTransaction } from '../../db/database.js';
import { isDatabaseAway } from '../../db/errors.js';
import { matches } from '../../db/schema/index.js';
import type { Game } from '../game.js';
import { changeLocked } from '../matches/change.js';
import { updateOf } from '../matches/kinds.js';
import type { MatchUpdate } from '../matches/match.js';
import { asMatch } from '../matches/store.js';
import { lockNextDue } from './due.js';
import type { Shards } from './shards.js';

const RETRY_BROKEN_MS = 300_000;

/** Lets the clock run out on one match that is due at `dueMs`, if there is one. Its server's catalog comes with it. */
export async function expireNextMatch(game: Game, shards: Shards, dueMs: number) {
  const expired = await expireNext(game, shards, dueMs);
  return expired && { ...expired, catalog: await game.catalogFor(expired.guildId) };
}

type Expired = MatchUpdate & { guildId: string | null };

async function expireNext(game: Game, shards: Shards, dueMs: number): Promise<Expired | null> {
  let id: number | undefined;
  try {
    return await inTransaction(game.db, async (tx) => {
      const row = await lockNextDue(tx, matches, matches.deadline, shards, dueMs);
      if (!row) return null;
      id = row.id;
      const match = asMatch(row);
      const { isShared } = updateOf(match);
      // Even if the turn stays the same, the match must not come straight back.
      match.deadline = new Date(game.now() + match.clockMs);
      await changeLocked(tx, game, match, ({ take }) => take({ kind: 'expire' }));
      return { ...updateOf(match), isShared, guildId: match.guildId };
    });
  } catch (error) {
    // One match that cannot be played on must not hold up all those behind it.
    if (id !== undefined && !isDatabaseAway(error)) {
      const deadline = new Date(game.now() + RETRY_BROKEN_MS);
      await game.db
        .update(matches)
        .set({ deadline })
        .where(and(eq(matches.id, id), isNotNull(matches.deadline)));
    }
    throw error;
  }
}
