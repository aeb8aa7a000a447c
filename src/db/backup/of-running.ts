import { once } from 'node:events';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { sql } from 'drizzle-orm';
import { packagePath } from '../../package-root.js';
import type { Database } from '../database.js';
import { BackupError } from './format.js';

export interface CopyToBackUp {
  files: string;
  path: string;
}

/** What PostgreSQL makes and removes in passing, and has no need of after a crash. */
const FLEETING = /(pgsql_tmp|xlogtemp|pg_internal\.init)[^/\\]*$/;

/**
 * As PostgreSQL's own base backup does it: the files are copied while they change, and then the log, which repairs
 * them from the last checkpoint on when the copy is opened. No checkpoint or vacuum may run meanwhile.
 */
async function copyRunning(db: Database, files: string, copy: string): Promise<void> {
  const log = join(files, 'pg_wal');
  await db.execute(sql`checkpoint`);
  await cp(files, copy, { recursive: true, filter: (path) => path !== log && !FLEETING.test(path) });
  await cp(log, join(copy, 'pg_wal'), { recursive: true, filter: (path) => !FLEETING.test(path) });
}

/**
 * Backs the embedded database up while play goes on. It has one connection, which a backup would hold to its end, so
 * the backup is read from a copy of its `files`, on another thread.
 */
export async function backUpRunning(db: Database, files: string, path: string, signal?: AbortSignal): Promise<void> {
  const copy = `${files}.copy`;
  const discard = () => Promise.all([copy, `${path}.draft`].map((each) => rm(each, { recursive: true, force: true })));
  let worker: Worker | undefined;
  try {
    await discard();
    await copyRunning(db, files, copy);
    worker = new Worker(packagePath('dist', 'src', 'db', 'backup', 'copy-worker.js'), {
      workerData: { files: copy, path } satisfies CopyToBackUp,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    const [code] = await once(worker, 'exit', { signal });
    if (code !== 0) throw new BackupError(`The copy of the database in ${copy} could not be read.`);
  } finally {
    await worker?.terminate();
    await discard();
  }
}
