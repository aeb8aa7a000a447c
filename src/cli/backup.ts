import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { writeBackup } from '../db/backup/write.js';
import { hasEmbeddedDatabase, openDatabase } from '../db/connect.js';
import type { Database } from '../db/database.js';
import { DatabaseInUseError } from '../db/errors.js';
import { backupFolder } from '../host/daily-backup.js';
import { HostError } from '../host/host-error.js';
import { loadSettings } from '../host/settings.js';
import { UsageError } from './explain.js';
import { rowCount, showProgress } from './progress.js';

export function parseFileAndForce(args: string[]): { file: string | undefined; force: boolean } {
  const { values, positionals } = parseArgs({ args, options: { force: { type: 'boolean' } }, allowPositionals: true });
  if (positionals.length > 1) throw new UsageError('Name only one file');
  return { file: positionals[0] && resolve(positionals[0]), force: values.force === true };
}

export function datedFile(folder: string, label: string): string {
  return join(folder, `${label}-${new Date().toISOString().replace(/[:.]/g, '-')}.jsonl.gz`);
}

export async function backUpTo(db: Database, file: string): Promise<void> {
  mkdirSync(dirname(file), { recursive: true });
  const { rows } = await writeBackup(db, file, { onProgress: showProgress('Backing up') });
  console.log(`Backed up ${rowCount(rows)} to ${file}`);
}

export async function run(args: string[]): Promise<number> {
  const { database, dataDir } = loadSettings();
  const { file: named, force } = parseFileAndForce(args);
  const isFolder = named && statSync(named, { throwIfNoEntry: false })?.isDirectory();
  const file = named && !isFolder ? named : datedFile(named ?? backupFolder(dataDir), 'dicehold');
  if (existsSync(file) && !force) throw new HostError(`${file} already exists: add --force to replace it.`);
  if (!database.url && !hasEmbeddedDatabase(dataDir)) {
    throw new HostError(`There is no database in ${dataDir} to back up: check DATA_DIR and DATABASE_URL.`);
  }

  const { db, close } = await openDatabase(database, { patient: true, migrate: false }).catch((error: unknown) => {
    if (!(error instanceof DatabaseInUseError)) throw error;
    throw new HostError(
      `The bot is using the database: stop it first, or copy a daily backup from ${backupFolder(dataDir)}.`,
    );
  });
  await backUpTo(db, file).finally(close);
  return 0;
}
