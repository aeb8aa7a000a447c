import { sql } from 'drizzle-orm';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { packagePath } from '../package-root.js';
import { type Database, queryRows } from './database.js';
import { DatabaseSetupError } from './errors.js';

/** Any number does, as long as every process uses the same one. */
const MIGRATION_LOCK = 0xd1ce;

/** This release's migrations, oldest first. Each is known by its `folderMillis`. */
export function shippedMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: packagePath('drizzle') });
}

/** The ids of the migrations that a database has had, oldest first. */
export async function appliedMigrations(db: Database): Promise<number[]> {
  const ledger = await queryRows(db, sql`select 1 where to_regclass('drizzle.__drizzle_migrations') is not null`);
  if (ledger.length === 0) return [];
  const rows = await queryRows<{ id: string }>(
    db,
    sql`select created_at::text as id from drizzle.__drizzle_migrations order by created_at`,
  );
  return rows.map((row) => Number(row.id));
}

/** Those of `migrations` that the database still lacks. Refuses a database that is ahead of them. */
export async function pendingMigrations(db: Database, migrations = shippedMigrations()): Promise<MigrationMeta[]> {
  const applied = await appliedMigrations(db);
  if (applied.some((id) => !migrations.some((migration) => migration.folderMillis === id))) {
    throw new DatabaseSetupError(
      'This database was set up by a newer Dicehold or by another program: upgrade Dicehold, or use an empty database.',
    );
  }
  return migrations.filter((migration) => !applied.includes(migration.folderMillis));
}

/**
 * Applies what is pending, all or nothing. It keeps drizzle-kit's own ledger; drizzle's migrator is not used because
 * it takes no lock, so that two bots starting together would both create the tables.
 */
export async function migrate(db: Database, migrations = shippedMigrations()): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const pending = await pendingMigrations(tx, migrations);
    if (pending.length === 0) return;
    await tx.execute(sql`create schema if not exists drizzle`);
    await tx.execute(
      sql`create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`,
    );
    for (const { sql: statements, hash, folderMillis } of pending) {
      for (const statement of statements) await tx.execute(sql.raw(statement));
      await tx.execute(
        sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`,
      );
    }
  });
}
