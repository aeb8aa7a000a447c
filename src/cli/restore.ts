import { countRows } from '../db/backup/catalog.js';
import { readHeader } from '../db/backup/read.js';
import { restoreBackup } from '../db/backup/restore.js';
import { openDatabase } from '../db/connect.js';
import { isBotConnected } from '../db/other-bots.js';
import { backupFolder } from '../host/daily-backup.js';
import { HostError } from '../host/host-error.js';
import { loadSettings } from '../host/settings.js';
import { backUpTo, datedFile, parseFileAndForce } from './backup.js';
import { UsageError } from './explain.js';
import { rowCount, showProgress } from './progress.js';

export async function run(args: string[]): Promise<number> {
  const { file, force } = parseFileAndForce(args);
  if (!file) throw new UsageError('Name the backup to restore');
  const { database, dataDir } = loadSettings();
  // A wrong file is refused before a database is created for it.
  await readHeader(file);

  const { db, kind, isPooled, close } = await openDatabase(database, { patient: true });
  try {
    if (await isBotConnected(db, isPooled))
      throw new HostError('A bot is using this database: stop every one, then restore.');
    if (force && (await countRows(db)) > 0) await backUpTo(db, datedFile(backupFolder(dataDir), 'before-restore'));
    const { rows, createdAt } = await restoreBackup(db, file, {
      replace: force,
      onProgress: showProgress('Restoring'),
    });
    const place = kind === 'server' ? 'the PostgreSQL server' : dataDir;
    console.log(`Restored ${rowCount(rows)}, as they were at ${createdAt}, into ${place}`);
  } finally {
    await close();
  }
  return 0;
}
