import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { sql } from 'drizzle-orm';
import { packagePath } from '../../package-root.js';
import { type Database, queryRows } from '../database.js';
import { freeBytes, megabytes } from '../disk.js';
import { postgresCode } from '../pglite.js';
import { BackupError } from './format.js';

export interface CopyToBackUp {
  files: string;
  copy: string;
  path: string;
  code: WebAssembly.Module;
}

/** Left for play while a backup takes its room. */
const SPARE_BYTES = 50e6;

/** A backup that filled the disk would stop the game. It takes a copy of the files, and up to as much again. */
async function requireRoom(db: Database, files: string): Promise<void> {
  const sizes = sql`select ((select sum(pg_database_size(oid)) from pg_database) + pg_database_size(current_database())
    + (select sum(size) from pg_ls_waldir()))::float8 as bytes`;
  const [size] = await queryRows<{ bytes: number }>(db, sizes);
  const needed = (size?.bytes ?? 0) + SPARE_BYTES;
  if (freeBytes(files) < needed) throw new BackupError(`The daily backup needs ${megabytes(needed)} of free disk.`);
}

/**
 * Backs the embedded database up while play goes on. It has one connection, which a backup would hold to its end, so
 * the backup is read from a copy of its `files`, on another thread. No checkpoint or vacuum may run meanwhile.
 */
export async function backUpRunning(db: Database, files: string, path: string, signal: AbortSignal): Promise<void> {
  const copy = `${files}.copy`;
  const discard = () => Promise.all([copy, `${path}.draft`].map((each) => rm(each, { recursive: true, force: true })));
  let worker: Worker | undefined;
  try {
    await discard();
    await requireRoom(db, files);
    await db.execute(sql`checkpoint`);
    worker = new Worker(packagePath('dist', 'src', 'db', 'backup', 'copy-worker.js'), {
      workerData: { files, copy, path, code: await postgresCode() } satisfies CopyToBackUp,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    const [status] = await once(worker, 'exit', { signal });
    if (status !== 0) throw new BackupError(`The copy of the database in ${copy} could not be read.`);
  } finally {
    await worker?.terminate();
    await discard();
  }
}
