import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { type PostgresServer, startPostgres } from '#scripts/postgres-server.js';
import { openDatabase } from '../../src/db/connect.js';
import { isDatabaseAway } from '../../src/db/errors.js';
import { appliedMigrations, shippedMigrations } from '../../src/db/migrate.js';
import { players } from '../../src/db/schema/index.js';
import { createServerDatabase } from '../support/database.js';

let server: PostgresServer;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server.remove());

async function open(url: string) {
  const { db, close } = await openDatabase({ url });
  onTestFinished(close);
  return db;
}

test('several that start together on an empty database migrate it once', async () => {
  const { url } = await createServerDatabase(server.url);
  const [db] = await Promise.all(Array.from({ length: 6 }, () => open(url)));
  expect(await appliedMigrations(db)).toEqual(shippedMigrations().map(({ folderMillis }) => folderMillis));
});

test.each([
  ['', 1],
  ['?prepare=false', 0],
])('with "%s" on the URL, a query that asks to be prepared is prepared %i times', async (query, times) => {
  const db = await open((await createServerDatabase(server.url)).url + query);
  const prepared = await db.$client.begin(async (tx) => {
    for (const id of ['1', '2']) await tx`insert into players (id, created_at) values (${id}, now())`;
    return tx`select 1 from pg_prepared_statements where statement like 'insert into players%'`;
  });
  expect(prepared).toHaveLength(times);
});

test.each([
  [{ password: 'not-the-password' }, 'check the user and password'],
  [{ search: 'colour=blue' }, 'does not know an option in DATABASE_URL'],
  [{ search: 'sslmode=require' }, 'check sslmode'],
  [{ pathname: 'missing' }, 'database "missing" does not exist: create it'],
])('%j is explained', async (change, advice) => {
  await expect(open(Object.assign(new URL(server.url), change).href)).rejects.toThrow(advice);
});

test.each(['fast', 'immediate'] as const)('a stop (%s) is an outage, and the pool recovers from it', async (mode) => {
  const { url } = await createServerDatabase(server.url);
  const db = await open(url);
  const failureOf = (work: Promise<unknown>) => work.then(() => undefined).catch((error) => error);
  const inMidMove = await failureOf(
    db.transaction(async (tx) => {
      await tx.insert(players).values({ id: '1', createdAt: new Date() });
      await server.stop(mode);
      await tx.execute(sql`select 1`);
    }),
  );
  await server.stop(mode);
  const afterwards = [await failureOf(db.select().from(players)), await failureOf(db.transaction(async () => {}))];
  expect([inMidMove, ...afterwards].map(isDatabaseAway)).toEqual([true, true, true]);
  await expect(open(url)).rejects.toThrow('PostgreSQL cannot be reached');

  await server.start();
  await vi.waitFor(async () => expect(await db.$count(players)).toBe(0), { timeout: 30_000 });
});
