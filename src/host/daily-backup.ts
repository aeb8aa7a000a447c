import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const DAILY_BACKUPS_KEPT = 7;
const DAILY_BACKUP = /^daily-\d{4}-\d\d-\d\d\.jsonl\.gz$/;
const UNFINISHED = /^daily-.*\.draft$/;

export function backupFolder(dataDir: string): string {
  return join(dataDir, 'backups');
}

/** Writes the day's backup if it is not there yet, and only then drops the oldest. Returns the new file. */
export async function backUpDaily(dataDir: string, nowMs: number, write: (path: string) => Promise<void>) {
  const folder = backupFolder(dataDir);
  mkdirSync(folder, { recursive: true });
  const name = `daily-${new Date(nowMs).toISOString().slice(0, 10)}.jsonl.gz`;
  const present = readdirSync(folder);
  if (present.includes(name)) return undefined;
  for (const file of present.filter((each) => UNFINISHED.test(each))) rmSync(join(folder, file));
  await write(join(folder, name));
  const earlier = present.filter((file) => DAILY_BACKUP.test(file)).sort();
  for (const file of earlier.slice(0, 1 - DAILY_BACKUPS_KEPT)) rmSync(join(folder, file));
  return join(folder, name);
}
