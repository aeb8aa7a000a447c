import { getTableName, is, sql } from 'drizzle-orm';
import type { MigrationMeta } from 'drizzle-orm/migrator';
import { isPgEnum, isPgSequence, PgTable } from 'drizzle-orm/pg-core';
import { type Database, queryRows } from '../database.js';
import { shippedMigrations } from '../migrate.js';
import * as schema from '../schema/index.js';

/** A drizzle schema with the migrations that lead to it. Nothing in a backup is written for one table. */
export interface Release {
  schema: Record<string, unknown>;
  migrations: MigrationMeta[];
}

export function thisRelease(): Release {
  return { schema, migrations: shippedMigrations() };
}

/** The names of what the schema declares. Anything else in the database is not ours, and is left alone. */
export function declaredIn({ schema }: Release) {
  const values = Object.values(schema);
  return {
    tables: values.filter((value) => is(value, PgTable)).map((table) => getTableName(table)),
    enums: values.filter(isPgEnum).map((declared) => declared.enumName),
    sequences: values.filter(isPgSequence).flatMap((declared) => declared.seqName ?? []),
  };
}

export interface StoredColumn {
  name: string;
  type: string;
  /** The sequence that numbers it, if one does. */
  sequence: string | null;
}

/** Generated columns are left out: the database works them out again. */
export function storedColumns(db: Database, table: string): Promise<StoredColumn[]> {
  return queryRows(
    db,
    sql`select attname::text as name, format_type(atttypid, atttypmod) as type,
          pg_get_serial_sequence(attrelid::regclass::text, attname::text)::regclass::text as sequence
        from pg_attribute
        where attrelid = to_regclass(quote_ident(${table})) and attnum > 0 and not attisdropped and attgenerated = ''
        order by attnum`,
  );
}

export function foreignKeys(db: Database, table: string): Promise<{ name: string; definition: string }[]> {
  return queryRows(
    db,
    sql`select conname::text as name, pg_get_constraintdef(oid) as definition from pg_constraint
        where contype = 'f' and conrelid = to_regclass(quote_ident(${table}))`,
  );
}

export async function countRows(db: Database, release = thisRelease()): Promise<number> {
  let total = 0;
  for (const table of declaredIn(release).tables) {
    const [row] = await queryRows<{ rows: string }>(
      db,
      sql`select count(*)::text as rows from ${sql.identifier(table)}`,
    );
    total += Number(row?.rows);
  }
  return total;
}

/** Makes a transaction print and read values the same way on any server, and lifts the server's limits on its time. */
export async function usePortableSettings(tx: Database): Promise<void> {
  const settings = [
    "timezone = 'UTC'",
    "datestyle = 'ISO'",
    "intervalstyle = 'postgres'",
    'extra_float_digits = 3',
    'statement_timeout = 0',
    'idle_in_transaction_session_timeout = 0',
  ];
  for (const setting of settings) await tx.execute(sql.raw(`set local ${setting}`));
}
