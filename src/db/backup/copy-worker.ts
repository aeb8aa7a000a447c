// The thread that `backUpRunning` starts. When it ends, all of its PGlite's memory goes with it.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { workerData } from 'node:worker_threads';
import { drizzle } from 'drizzle-orm/pglite';
import { startPglite } from '../pglite.js';
import * as schema from '../schema/index.js';
import type { CopyToBackUp } from './of-running.js';
import { writeBackup } from './write.js';

/** What PostgreSQL makes and removes in passing, and has no need of after a crash. */
const FLEETING = /(pgsql_tmp|xlogtemp|pg_internal\.init)[^/\\]*$/;

const { files, copy, path, code }: CopyToBackUp = workerData;
// As in PostgreSQL's own base backup, the files are copied while they change, and then the log, which repairs them
// from the last checkpoint on when the copy is opened.
const log = join(files, 'pg_wal');
cpSync(files, copy, { recursive: true, filter: (each) => each !== log && !FLEETING.test(each) });
cpSync(log, join(copy, 'pg_wal'), { recursive: true, filter: (each) => !FLEETING.test(each) });

const client = await startPglite(copy, code, ['shared_buffers=1MB']);
await writeBackup(drizzle(client, { schema }), path);
process.exit(0);
