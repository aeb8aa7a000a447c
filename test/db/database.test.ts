import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openDatabase } from '../../src/db/connect.js';
import { queryRows } from '../../src/db/database.js';
import { isDatabaseAway, isUniqueViolation } from '../../src/db/errors.js';
import { migrate } from '../../src/db/migrate.js';
import { players } from '../../src/db/schema/index.js';
import { borrowTestDatabase, type TestDatabase } from '../support/database.js';
import { scratchFolder } from '../support/processes.js';

const ann = { id: '1', createdAt: new Date(0) };

let database: TestDatabase;
beforeAll(async () => {
  database = await borrowTestDatabase();
});
afterAll(() => database.close());

test('prepared statements run, a duplicate is recognised, and a newer database is refused', async () => {
  const { db } = database;
  await db.insert(players).values(ann);
  const byId = db
    .select()
    .from(players)
    .where(eq(players.id, sql.placeholder('id')))
    .prepare('player_by_id');
  expect([await byId.execute({ id: '1' }), await byId.execute({ id: '2' })]).toMatchObject([[ann], []]);

  const duplicate = await db.transaction((tx) => tx.insert(players).values(ann)).catch((error) => error);
  const nonsense = await db.execute(sql`select 1 / 0`).catch((error) => error);
  expect([duplicate, nonsense, undefined].map(isUniqueViolation)).toEqual([true, false, false]);
  expect([duplicate, nonsense, undefined].map(isDatabaseAway)).toEqual([false, false, false]);

  const later = db.transaction(async (tx) => {
    await tx.execute(sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9999999999999)`);
    await migrate(tx);
    tx.rollback();
  });
  await expect(later).rejects.toThrow('newer Dicehold');
});

test.skipIf(process.env.TEST_DATABASE_URL)(
  "the tests' embedded database gives rows backwards unless an order is asked for",
  async () => {
    const { db } = database;
    const numbers = sql`select n from generate_series(1, 2) n`;
    expect(await queryRows(db, numbers)).toEqual([{ n: 2 }, { n: 1 }]);
    expect(await db.transaction((tx) => queryRows(tx, numbers))).toEqual([{ n: 2 }, { n: 1 }]);
    expect(await queryRows(db, sql`${numbers} order by n`)).toEqual([{ n: 1 }, { n: 2 }]);
  },
);

test('a DATA_DIR that cannot be used is explained', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'file'), '');
  await expect(openDatabase({ dataDir: join(folder, 'file') })).rejects.toThrow('choose another DATA_DIR');

  mkdirSync(join(folder, 'database'));
  writeFileSync(join(folder, 'database', 'PG_VERSION'), '3\n');
  await expect(openDatabase({ dataDir: folder })).rejects.toThrow('dicehold restore');
});

test("a match's state stays in its row, which only a hand-written migration can say", async () => {
  const { db } = database;
  const storage = sql`select attstorage::text from pg_attribute where attrelid = 'matches'::regclass and attname = 'state'`;
  expect(await queryRows(db, storage)).toEqual([{ attstorage: 'm' }]);
});
