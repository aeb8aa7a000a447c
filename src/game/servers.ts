import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Database, Transaction } from '../db/database.js';
import { members, servers } from '../db/schema/index.js';
import type { Catalog } from '../engine/catalog.js';
import { DEFAULT_SETTINGS, type ServerSettings } from '../engine/server-settings.js';
import type { Caller, Game } from './game.js';

const CACHED_SERVERS = 5000;
/** A server is on one shard, which forgets it on a change. The limit is for a second process on that shard. */
const CACHE_MS = 15_000;

/** These query the outer database, so they must be called before a transaction opens, never inside one. */
export function serverLookups(
  db: Database,
  catalog: Catalog,
  now: () => number,
): Pick<Game, 'catalogFor' | 'settingsFor' | 'forgetServer'> {
  const cache = new LRUCache<string, { settings: ServerSettings; atMs: number }>({ max: CACHED_SERVERS });
  return {
    catalogFor: async () => catalog,
    async settingsFor(guildId) {
      if (!guildId) return DEFAULT_SETTINGS;
      const cached = cache.get(guildId);
      if (cached && now() - cached.atMs < CACHE_MS) return cached.settings;
      const [row] = await db.select({ settings: servers.settings }).from(servers).where(eq(servers.id, guildId));
      const settings = { ...DEFAULT_SETTINGS, ...row?.settings };
      cache.set(guildId, { settings, atMs: now() });
      return settings;
    },
    forgetServer: (guildId) => void cache.delete(guildId),
  };
}

/** Puts a player on a server's leaderboards and in its search. */
export async function noteMember(tx: Transaction, { guildId, userId }: Pick<Caller, 'guildId' | 'userId'>) {
  if (guildId) await tx.insert(members).values({ guildId, playerId: userId }).onConflictDoNothing();
}
