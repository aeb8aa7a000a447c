import { setImmediate } from 'node:timers/promises';
import type { SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type * as schema from './schema/index.js';

/** A PostgreSQL server or the embedded database. A `Transaction` is one too. */
export type Database = PgDatabase<PgQueryResultHKT, typeof schema>;

export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0];

/** The rows of a raw query, which the two drivers hand back in different shapes. */
export function rowsOf<Row>(result: unknown): Row[] {
  return Array.isArray(result) ? result : (result as { rows: Row[] }).rows;
}

export async function queryRows<Row>(db: Database, query: SQL): Promise<Row[]> {
  return rowsOf(await db.execute(query));
}

/** The embedded database works on the main thread and awaiting it never yields: a queue would starve the gateway. */
export function inTransaction<T>(db: Database, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return db.transaction((tx) => setImmediate(tx).then(work));
}
