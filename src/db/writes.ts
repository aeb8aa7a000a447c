import { type SQL, sql } from 'drizzle-orm';
import { batchersOf } from './batches.js';
import type { Database, Transaction } from './database.js';
import { errorCode } from './errors.js';
import { together, type Write } from './prepared.js';

/** What the database's `require_unchanged` raises. */
const CHANGED_SINCE_READ = '40001';

/** Fails, and with it every other write of its list, unless `update` returns a row. `following` may read `written`. */
export function orChanged(update: SQL, following: SQL = sql``): SQL {
  return sql`with written as (${update})${following} select require_unchanged(count(*)) from written`;
}

export function writeAll(tx: Transaction, writes: Write[]): Promise<unknown[]> {
  return together(writes.map(({ query, values }) => query(tx, values)));
}

/** Commits the writes in order, all or none, in one trip. Gives the rows of each. */
export async function commit(db: Database, writes: Write[]): Promise<unknown[]> {
  const batchers = batchersOf(db);
  if (batchers) return batchers.write(writes.map(({ query, values }) => query.statement(db, values)));
  const [first] = writes;
  return first && writes.length === 1
    ? [await first.query(db, first.values)]
    : db.transaction((tx) => writeAll(tx, writes));
}

/** Commits writes that were worked out without locks. Returns false if what they rest on has changed since. */
export async function commitIfUnchanged(db: Database, writes: Write[]): Promise<unknown[] | false> {
  try {
    return await commit(db, writes);
  } catch (error) {
    if (errorCode(error) === CHANGED_SINCE_READ) return false;
    throw error;
  }
}
