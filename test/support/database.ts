import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'drizzle-orm';
import postgres from 'postgres';
import { openDatabase } from '../../src/db/connect.js';
import type { Database } from '../../src/db/database.js';
import { migrate, shippedMigrations } from '../../src/db/migrate.js';
import { TABLES } from '../../src/db/tables.js';
import { packagePath } from '../../src/package-root.js';
import { reverseUnorderedRows } from './unordered.js';

export interface TestDatabase {
  db: Database;
  /** Set when the tests run on a PostgreSQL server. */
  url?: string;
  close(): Promise<void>;
}

/** Creating a PGlite database takes seconds, so one is kept for each set of migrations. */
async function migratedSnapshot(): Promise<Blob> {
  const key = createHash('sha256')
    .update(JSON.stringify(shippedMigrations()))
    .update(readFileSync(packagePath('node_modules/@electric-sql/pglite/package.json')))
    .digest('hex');
  const path = packagePath('node_modules/.cache/dicehold', `${key.slice(0, 16)}.tar`);
  if (!existsSync(path)) {
    const { db, client } = await openInMemory();
    await migrate(db);
    const snapshot = await client.dumpDataDir('none');
    await client.close();
    const draft = `${path}.${randomUUID()}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, Buffer.from(await snapshot.arrayBuffer()));
    renameSync(draft, path);
  }
  return new Blob([readFileSync(path)]);
}

async function openInMemory(loadDataDir?: Blob) {
  const { PGlite } = await import('@electric-sql/pglite');
  const { embeddedDrizzle } = await import('../../src/db/connect-embedded.js');
  const client = await PGlite.create({ loadDataDir });
  return { db: embeddedDrizzle(reverseUnorderedRows(client)), client };
}

export async function openEmbeddedTestDatabase(): Promise<TestDatabase> {
  const { db, client } = await openInMemory(await migratedSnapshot());
  return { db, close: () => client.close() };
}

/** Quicker than `truncate`, which makes every table's files anew. */
const EMPTY_EVERY_TABLE = sql`
  do $$ begin
    set local session_replication_role = replica;
    ${sql.join(TABLES.map((table) => sql`delete from ${table};`))}
    perform setval(oid, 1, false) from pg_class where relkind = 'S' and relnamespace = 'public'::regnamespace;
  end $$`;

let shared: Promise<TestDatabase> | undefined;

/** An empty database for one file at a time. Starting PGlite takes longer than most files do, so a worker keeps one. */
export async function borrowTestDatabase(): Promise<TestDatabase> {
  if (process.env.TEST_DATABASE_URL) return openTestDatabase();
  shared ??= openEmbeddedTestDatabase();
  const { db } = await shared;
  await db.execute(EMPTY_EVERY_TABLE);
  return { db, close: async () => {} };
}

/** Fills a `DATA_DIR` with an empty, migrated database. */
export async function prepareDataDir(dataDir: string): Promise<void> {
  await (await openDatabase({ dataDir })).close();
}

/** A new database without tables on a server. */
export async function createServerDatabase(serverUrl = process.env.TEST_DATABASE_URL) {
  if (!serverUrl) throw new Error('This test needs PostgreSQL: run it with npm run test:postgres.');
  const administer = async (statement: string) => {
    const admin = postgres(serverUrl, { max: 1 });
    await admin.unsafe(statement).finally(() => admin.end());
  };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  return { url, drop: () => administer(`drop database ${name} with (force)`) };
}

/** An empty, migrated database: on `TEST_DATABASE_URL` when that is set, otherwise PGlite in memory. */
export async function openTestDatabase(): Promise<TestDatabase> {
  if (!process.env.TEST_DATABASE_URL) return openEmbeddedTestDatabase();
  const { url, drop } = await createServerDatabase();
  const { db, close } = await openDatabase({ url }, { patient: true });
  return { db, url, close: () => close().then(drop) };
}
