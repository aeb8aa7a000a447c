import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Database } from '../../db/database.js';
import { given, prepared } from '../../db/prepared.js';
import { players } from '../../db/schema/index.js';
import { DEFAULT_PREFERENCES, type Preferences } from '../../engine/preferences.js';
import type { Game } from '../game.js';

const CACHED_PLAYERS = 10_000;
/** The process that makes a change forgets the player at once. The limit is for the others. */
const CACHE_MS = 60_000;

const chosenBy = prepared((db) =>
  db
    .select({ chosen: players.preferences })
    .from(players)
    .where(eq(players.id, given('playerId'))),
);

/** Every interaction needs them. They query the outer database, so never inside a transaction. */
export function preferenceLookups(db: Database, now: () => number): Pick<Game, 'preferencesOf' | 'forgetPlayer'> {
  // Promises are kept, so that a read that began before a change cannot land in the cache after it.
  const known = new LRUCache<string, { preferences: Promise<Preferences>; atMs: number }>({ max: CACHED_PLAYERS });
  return {
    preferencesOf(playerId) {
      const cached = known.get(playerId);
      if (cached && now() - cached.atMs < CACHE_MS) return cached.preferences;
      const preferences = chosenBy(db, { playerId }).then(([row]) => ({ ...DEFAULT_PREFERENCES, ...row?.chosen }));
      known.set(playerId, { preferences, atMs: now() });
      preferences.catch(() => known.delete(playerId));
      return preferences;
    },
    forgetPlayer: (playerId) => void known.delete(playerId),
  };
}
