import { eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Database } from '../db/database.js';
import { given, prepared } from '../db/prepared.js';
import { packs, servers } from '../db/schema/index.js';
import type { Catalog } from '../engine/catalog.js';
import { DEFAULT_SETTINGS, type ServerSettings } from '../engine/server-settings.js';
import type { Game } from './game.js';
import { type Shelved, shelvePacks } from './packs/shelve.js';

const CACHED_SERVERS = 5000;
/** A server is on one shard, which forgets it on a change. The limit is for a second process on that shard. */
const CACHE_MS = 15_000;
/** Counted as YAML: sixteen servers at their limit. Any catalog also has lists of its own, however small its packs. */
const CACHED_PACKS = { bytes: 33 * 1024 * 1024, overheadBytes: 8 * 1024 };

interface Server {
  settings: ServerSettings;
  /** Changes whenever the server's packs do; `null` when it has none. */
  packIds: string | null;
  packBytes: number;
}

type Lookups = Pick<Game, 'catalogFor' | 'packsSetAside' | 'settingsFor' | 'forgetServer'>;

/** These query the outer database, so they must be called before a transaction opens, never inside one. */
export function serverLookups(db: Database, catalog: Catalog, now: () => number): Lookups {
  // Promises are kept, so that a read that began before a change cannot land in the cache after it.
  const known = new LRUCache<string, { server: Promise<Server>; atMs: number }>({ max: CACHED_SERVERS });
  const shelves = new LRUCache<string, Promise<Shelved>>({ maxSize: CACHED_PACKS.bytes });

  function serverWith(guildId: string): Promise<Server> {
    const cached = known.get(guildId);
    if (cached && now() - cached.atMs < CACHE_MS) return cached.server;
    const server = readServer(db, guildId);
    known.set(guildId, { server, atMs: now() });
    server.catch(() => known.delete(guildId));
    return server;
  }

  async function shelfOf(guildId: string | null): Promise<Shelved> {
    const { packIds, packBytes = 0 } = guildId ? await serverWith(guildId) : {};
    if (!guildId || !packIds) return { catalog, setAsideIds: [] };
    const cached = shelves.get(packIds);
    if (cached) return cached;
    const shelf = shelvePacks(db, catalog, guildId);
    shelves.set(packIds, shelf, { size: packBytes + CACHED_PACKS.overheadBytes });
    shelf.catch(() => shelves.delete(packIds));
    return shelf;
  }

  return {
    catalogFor: async (guildId) => (await shelfOf(guildId)).catalog,
    packsSetAside: async (guildId) => (await shelfOf(guildId)).setAsideIds,
    settingsFor: async (guildId) => (guildId ? (await serverWith(guildId)).settings : DEFAULT_SETTINGS),
    forgetServer: (guildId) => void known.delete(guildId),
  };
}

const serverById = prepared((db) => {
  const settings = db
    .select({ settings: servers.settings })
    .from(servers)
    .where(eq(servers.id, given('guildId')));
  return db
    .select({
      settings: sql`(${settings})`.mapWith(servers.settings),
      packIds: sql<string | null>`string_agg(${packs.id}::text, ' ' order by ${packs.id})`,
      packBytes: sql`coalesce(sum(${packs.sizeBytes}), 0)`.mapWith(Number),
    })
    .from(packs)
    .where(eq(packs.guildId, given('guildId')));
});

async function readServer(db: Database, guildId: string): Promise<Server> {
  const [row] = await serverById(db, { guildId });
  return { packIds: null, packBytes: 0, ...row, settings: { ...DEFAULT_SETTINGS, ...row?.settings } };
}
