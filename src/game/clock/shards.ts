import { inArray, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';

/** The shards on which this process can hear players at the moment. Only their deadlines may run. */
export interface Shards {
  ids: number[];
  count: number;
}

/** Discord's own rule; direct messages go to shard 0. */
export function onShards(guildId: PgColumn, { ids, count }: Shards): SQL {
  return inArray(sql`((coalesce(${guildId}, '0')::bigint >> 22) % ${count})::int`, ids);
}
