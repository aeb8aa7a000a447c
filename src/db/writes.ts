import { fillPlaceholders, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { drizzle } from 'drizzle-orm/postgres-js';
import { batchesOf, type Statement } from './batches.js';
import { type Database, inTransaction, queryRows } from './database.js';
import { errorCode } from './errors.js';
import type { Values } from './prepared.js';
import * as schema from './schema/index.js';

/** What the database's `require_unchanged` raises. */
const CHANGED_SINCE_READ = '40001';

const dialect = new PgDialect({ casing: 'snake_case' });
const builder: Database = drizzle.mock({ schema, casing: 'snake_case' });

/** A statement with its values, yet to be sent. */
export type Write = Statement;
type Row = Record<string, unknown>;

/** A write on the path of every match, built once. It can be run at once, or go `with` others in one commit. */
export function statement(build: (db: Database) => SQLWrapper) {
  const { sql: text, params } = dialect.sqlToQuery(build(builder).getSQL());
  const fill = (values: Values): Write => ({ sql: text, params: fillPlaceholders(params, values) });
  return Object.assign((db: Database, values: Values) => run(db, fill(values)), { with: fill });
}

/** drizzle numbers the parameters in order, so the text falls apart into a template for them. */
function run(db: Database, write: Write): Promise<Row[]> {
  const parts = write.sql.split(/\$\d+/);
  const values = write.params.map((value) => sql.param(value));
  return queryRows(db, sql(Object.assign(parts, { raw: parts }), ...values));
}

/** Fails, and with it every other write of its list, unless `update` returns a row. `following` may read `written`. */
export function orChanged(update: SQL, following: SQL = sql``): SQL {
  return sql`with written as (${update})${following} select require_unchanged(count(*)) from written`;
}

/** Runs writes in order, as part of a transaction. */
export async function writeAll(tx: Database, writes: Write[]): Promise<Row[][]> {
  const results: Row[][] = [];
  for (const write of writes) results.push(await run(tx, write));
  return results;
}

/** Commits the writes in order, all or none; on a server, in one trip. Gives the rows of each. */
export async function commit(db: Database, writes: Write[]): Promise<Row[][]> {
  const batches = batchesOf(db);
  if (batches) return (await batches.write(writes)) as Row[][];
  return writes.length === 1 ? writeAll(db, writes) : inTransaction(db, (tx) => writeAll(tx, writes));
}

/** Commits writes that were worked out without locks. Returns false if what they rest on has changed since. */
export async function commitIfUnchanged(db: Database, writes: Write[]): Promise<Row[][] | false> {
  try {
    return await commit(db, writes);
  } catch (error) {
    if (errorCode(error) === CHANGED_SINCE_READ) return false;
    throw error;
  }
}
