import { and, asc, lte } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Transaction } from '../../db/database.js';
import { onShards, type Shards } from './shards.js';

/** Locks the row of these shards that has been due the longest. One that is locked already is left for later. */
export async function lockNextDue<T extends PgTable & { guildId: PgColumn }>(
  tx: Transaction,
  table: T,
  dueAt: PgColumn,
  shards: Shards,
  dueMs: number,
): Promise<T['$inferSelect'] | undefined> {
  const [row] = await tx
    .select()
    .from<PgTable>(table)
    .where(and(lte(dueAt, new Date(dueMs)), onShards(table.guildId, shards)))
    .orderBy(asc(dueAt))
    .limit(1)
    .for('no key update', { skipLocked: true });
  return row;
}
