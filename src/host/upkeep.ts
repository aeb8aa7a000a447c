import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import type { Logger } from 'pino';
import { writeBackup } from '../db/backup/write.js';
import type { Database } from '../db/database.js';

const UPKEEP_EVERY_MS = 60 * 60_000;
const DAILY_BACKUPS_KEPT = 7;
const DAILY_BACKUP = /^daily-\d{4}-\d\d-\d\d\.jsonl\.gz$/;

export function backupFolder(dataDir: string): string {
  return join(dataDir, 'backups');
}

/** Writes the day's backup if it is not there yet, and only then drops the oldest. Returns the new file. */
export async function backUpDaily(db: Database, dataDir: string, nowMs: number): Promise<string | undefined> {
  const folder = backupFolder(dataDir);
  mkdirSync(folder, { recursive: true });
  const name = `daily-${new Date(nowMs).toISOString().slice(0, 10)}.jsonl.gz`;
  const earlier = readdirSync(folder).filter((file) => DAILY_BACKUP.test(file));
  if (earlier.includes(name)) return undefined;
  await writeBackup(db, join(folder, name));
  for (const file of earlier.sort().slice(0, 1 - DAILY_BACKUPS_KEPT)) rmSync(join(folder, file));
  return join(folder, name);
}

/**
 * What a database server and its operator would do, for the embedded database, which neither vacuums itself nor
 * flushes to disk. Runs once before it resolves, then hourly. Returns the function that stops it.
 */
export async function startUpkeep(db: Database, dataDir: string, log: Logger): Promise<() => Promise<void>> {
  const tasks = {
    async backup() {
      const file = await backUpDaily(db, dataDir, Date.now());
      if (file) log.info({ file }, 'daily backup written');
    },
    vacuum: () => db.execute(sql`vacuum analyze`),
  };
  async function runTasks(): Promise<void> {
    for (const [task, run] of Object.entries(tasks)) {
      await run().catch((err: unknown) => log.error({ err, task }, 'database upkeep failed'));
    }
  }

  let running = runTasks();
  await running;
  const timer = setInterval(() => {
    running = running.then(runTasks);
  }, UPKEEP_EVERY_MS);
  return () => {
    clearInterval(timer);
    return running;
  };
}
