import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { queryRows } from '../../src/db/database.js';
import { createLog } from '../../src/host/log.js';
import { backUpDaily, backupFolder, startUpkeep } from '../../src/host/upkeep.js';
import { openEmbeddedTestDatabase, type TestDatabase } from '../support/database.js';
import { scratchFolder } from '../support/processes.js';

let database: TestDatabase;
beforeAll(async () => {
  database = await openEmbeddedTestDatabase();
});
afterAll(() => database.close());

test("one backup is made a day, the last seven are kept, and the operator's own are spared", async () => {
  const dataDir = scratchFolder();
  const backUp = (day: number, hour = 0) => backUpDaily(database.db, dataDir, Date.UTC(2030, 0, day, hour));
  expect(await backUp(1)).toContain('daily-2030-01-01');
  expect(await backUp(1, 23)).toBeUndefined();
  writeFileSync(join(backupFolder(dataDir), 'a-keepsake.jsonl.gz'), '');
  for (let day = 2; day <= 9; day++) await backUp(day);
  const days = [3, 4, 5, 6, 7, 8, 9].map((day) => `daily-2030-01-0${day}.jsonl.gz`);
  expect(readdirSync(backupFolder(dataDir))).toEqual(['a-keepsake.jsonl.gz', ...days]);
});

test('a backup that cannot be written is logged, and the vacuum still runs', async () => {
  const { db } = database;
  await db.execute(sql`insert into receipts select n::text, now() from generate_series(1, 1000) n`);
  await db.execute(sql`delete from receipts`);
  const dataDir = scratchFolder();
  writeFileSync(backupFolder(dataDir), 'a file in the way');
  const lines = [];
  const stop = await startUpkeep(
    db,
    dataDir,
    createLog({ destination: { write: (line) => lines.push(JSON.parse(line)) } }),
  );
  await stop();
  expect(lines).toMatchObject([{ level: 'error', task: 'backup' }]);
  expect(await queryRows(db, sql`select pg_relation_size('receipts')::int as bytes`)).toEqual([{ bytes: 0 }]);
});
