import { sql } from 'drizzle-orm';
import { pgEnum, pgSequence, pgTable } from 'drizzle-orm/pg-core';
import type { Release } from '../../src/db/backup/catalog.js';
import { declaredIn, thisRelease } from '../../src/db/backup/catalog.js';
import { type Database, queryRows } from '../../src/db/database.js';
import { migrate } from '../../src/db/migrate.js';

/** A made-up game with what the real schema may come to hold: a circle of keys, an enum, sequences, odd types. */
const FIRST_MIGRATION = [
  "create type mood as enum ('calm', 'cross')",
  'create sequence tickets',
  'create table clans (id serial primary key, chief bigint)',
  `create table heroes (
    id bigint generated always as identity primary key, clan integer references clans, mentor bigint references heroes,
    "Nick Name" text, shout text generated always as (upper("Nick Name")) stored, mood mood, tags text[], seal bytea,
    raw json, doc jsonb, gold bigint, luck double precision, born timestamptz, rested interval, brave boolean)`,
  'alter table clans add foreign key (chief) references heroes',
  'insert into clans default values',
];
const SECOND_MIGRATION = [
  'alter table heroes rename column gold to coins',
  'update heroes set coins = coins - 1',
  'create table pets (name text)',
];

const migration = (statements: string[], id: number) => ({ sql: statements, folderMillis: id, hash: '', bps: true });
const schema = {
  mood: pgEnum('mood', ['calm', 'cross']),
  tickets: pgSequence('tickets'),
  clans: pgTable('clans', {}),
  heroes: pgTable('heroes', {}),
};

export const first: Release = { schema, migrations: [migration(FIRST_MIGRATION, 1)] };
export const second: Release = {
  schema: { ...schema, pets: pgTable('pets', {}) },
  migrations: [...first.migrations, migration(SECOND_MIGRATION, 2)],
};

const AWKWARD_TEXT = 'a\n"b"\\N\t\u2028\u2029\r🐉\'); --';

/** Empties a test database and gives it a release's tables. */
export async function install(db: Database, release: Release): Promise<void> {
  for (const step of ['drop schema public, drizzle cascade', 'create schema public']) await db.execute(sql.raw(step));
  await migrate(db, release.migrations);
}

export async function populate(db: Database, heroes: number): Promise<void> {
  await db.execute(sql`
    insert into heroes (clan, "Nick Name", mood, tags, seal, raw, doc, gold, luck, born, rested, brave)
    values (1, ${AWKWARD_TEXT}, 'cross', array['a,b', null, ''], '\\x00ff', '{"b": 1,  "a": "\\u0000"}', 'null',
      9223372036854775807, 0.1::float8 + 0.2::float8, '2026-01-02 03:04:05.678912+09', '-1 day 2 hours', false)`);
  await db.execute(sql`insert into heroes ("Nick Name") select md5(n::text) from generate_series(2, ${heroes}::int) n`);
  await db.execute(sql`update heroes set mentor = (select max(id) from heroes) where id = 1`);
  await db.execute(sql`update clans set chief = 1`);
  await db.execute(sql`select nextval('tickets'), nextval('tickets')`);
}

/** Every row of every table, read without any of the backup's code. */
export async function contents(db: Database, release = thisRelease()): Promise<Record<string, string[]>> {
  const tables = {};
  await db.transaction(async (tx) => {
    await tx.execute(sql`set local timezone = 'UTC'`);
    for (const table of declaredIn(release).tables) {
      const rows = await queryRows<{ text: string }>(tx, sql`select t::text as text from ${sql.identifier(table)} t`);
      tables[table] = rows.map((row) => row.text).sort();
    }
  });
  return tables;
}
