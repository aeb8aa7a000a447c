import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '../../src/db/backup/restore.js';
import { openDatabase } from '../../src/db/connect.js';
import { queryRows } from '../../src/db/database.js';
import { players, receipts } from '../../src/db/schema/index.js';
import { backUpDaily, backupFolder } from '../../src/host/daily-backup.js';
import { createLog } from '../../src/host/log.js';
import { safekeeping, startUpkeep, TIDYING } from '../../src/host/upkeep.js';
import { scratchFolder } from '../support/processes.js';

function recordingLog() {
  const lines = [];
  return { lines, log: createLog({ destination: { write: (line) => lines.push(JSON.parse(line)) } }) };
}

test("one backup is made a day, the last seven are kept, and the operator's own are spared", async () => {
  const dataDir = scratchFolder();
  const backUp = (day: number, hour = 0) =>
    backUpDaily(dataDir, Date.UTC(2030, 0, day, hour), async (path) => writeFileSync(path, ''));
  mkdirSync(backupFolder(dataDir));
  for (const file of ['a-keepsake.jsonl.gz', 'daily-2029-12-31.jsonl.gz.draft']) {
    writeFileSync(join(backupFolder(dataDir), file), '');
  }
  expect(await backUp(1)).toContain('daily-2030-01-01');
  expect(await backUp(1, 23)).toBeUndefined();
  for (let day = 2; day <= 9; day++) await backUp(day);
  await expect(backUpDaily(dataDir, Date.UTC(2030, 0, 10), () => Promise.reject(new Error('No')))).rejects.toThrow();
  const days = [3, 4, 5, 6, 7, 8, 9].map((day) => `daily-2030-01-0${day}.jsonl.gz`);
  expect(readdirSync(backupFolder(dataDir))).toEqual(['a-keepsake.jsonl.gz', ...days]);
});

test('each chore keeps its interval, and one that fails is logged and holds up no other', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { lines, log } = recordingLog();
  const often = vi.fn(async () => {});
  const stop = startUpkeep(undefined, log, [
    { name: 'backup', everyMinutes: 10, run: () => Promise.reject(new Error('A file is in the way')) },
    { name: 'checkpoint', everyMinutes: 1, run: often },
  ]);
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  await stop();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(often).toHaveBeenCalledTimes(11);
  expect(lines).toMatchObject(Array(2).fill({ level: 'error', task: 'backup' }));
});

test('tidying gives space back, and the daily backup holds one moment while play goes on', async () => {
  const dataDir = scratchFolder();
  const { db, close } = await openDatabase({ dataDir });
  onTestFinished(close);
  const { signal } = new AbortController();
  await db.execute(sql`insert into receipts select n::text, now() from generate_series(1, 1000) n`);
  await db.execute(sql`delete from receipts`);
  for (const { run } of TIDYING) await run(db, signal);
  expect(await queryRows(db, sql`select pg_relation_size('receipts')::int as bytes`)).toEqual([{ bytes: 0 }]);

  const { lines, log } = recordingLog();
  let moves = 0;
  const move = () =>
    db.execute(sql`with joined as (insert into players (id, created_at) values (${++moves}, now()) returning id)
      insert into receipts select id, now() from joined`);
  await move();
  const transaction = vi.spyOn(db, 'transaction');
  const playing = setInterval(() => move().then(), 5);
  await safekeeping(dataDir, log)
    .find(({ name }) => name === 'backup')
    .run(db, signal)
    .finally(() => clearInterval(playing));
  expect(transaction).not.toHaveBeenCalled();
  expect(readdirSync(dataDir)).toEqual(['backups', 'database', 'lock']);

  await restoreBackup(db, lines[0].file, { replace: true });
  const restored = await db.$count(players);
  expect(await db.$count(receipts)).toBe(restored);
  expect(restored).toBeGreaterThan(0);
  expect(restored).toBeLessThan(moves);
});
