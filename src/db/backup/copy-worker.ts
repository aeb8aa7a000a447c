// The thread that `backUpRunning` starts. When it ends, all of its PGlite's memory goes with it.
import { workerData } from 'node:worker_threads';
import { drizzle } from 'drizzle-orm/pglite';
import { startPglite } from '../pglite.js';
import * as schema from '../schema/index.js';
import type { CopyToBackUp } from './of-running.js';
import { writeBackup } from './write.js';

const { files, path, code }: CopyToBackUp = workerData;
const client = await startPglite(files, code, ['shared_buffers=1MB']);
await writeBackup(drizzle(client, { schema }), path);
process.exit(0);
