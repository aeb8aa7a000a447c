import { setImmediate } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { Logger } from 'pino';
import { backUpRunning } from '../db/backup/of-running.js';
import { embeddedFiles } from '../db/connect.js';
import { type Database, queryRows } from '../db/database.js';
import { lowDiskWarning } from '../db/disk.js';
import { backUpDaily } from './daily-backup.js';

const MINUTE_MS = 60_000;

export interface Chore {
  name: string;
  everyMinutes: number;
  /** `stopping` asks a long chore to leave off. */
  run(db: Database, stopping: AbortSignal): Promise<unknown>;
}

/** A table at a time, with the players' turn in between. */
function onEachTable(command: 'vacuum' | 'analyze'): Chore['run'] {
  return async (db, stopping) => {
    const names = sql`select oid::regclass::text as name from pg_class where relkind = 'r' and relpersistence = 'p'`;
    for (const { name } of await queryRows<{ name: string }>(db, names)) {
      await setImmediate(undefined, { signal: stopping });
      await db.execute(sql.raw(`${command} ${name}`));
    }
  };
}

/** What a server does by itself and the embedded database does not. Without it, neither log nor tables reuse space. */
export const TIDYING: Chore[] = [
  { name: 'vacuum', everyMinutes: 10, run: onEachTable('vacuum') },
  { name: 'analyze', everyMinutes: 60, run: onEachTable('analyze') },
  { name: 'checkpoint', everyMinutes: 1, run: (db) => db.execute(sql`checkpoint`) },
];

/** What an operator would do for a server: the embedded database never flushes to disk, so it needs its backups. */
export function safekeeping(dataDir: string, log: Logger): Chore[] {
  async function backUp(db: Database, stopping: AbortSignal): Promise<void> {
    const file = await backUpDaily(dataDir, Date.now(), (path) =>
      backUpRunning(db, embeddedFiles(dataDir), path, stopping),
    );
    if (file) log.info({ file }, 'daily backup written');
  }
  async function watchDisk(): Promise<void> {
    const warning = lowDiskWarning(dataDir);
    if (warning) log.warn(warning);
  }
  return [
    { name: 'disk', everyMinutes: 60, run: watchDisk },
    { name: 'backup', everyMinutes: 60, run: backUp },
  ];
}

/** Runs each chore at once and then at its interval, never two together. Returns the function that stops them. */
export function startUpkeep(db: Database, log: Logger, chores: Chore[]): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  let timer: NodeJS.Timeout | undefined;
  async function runDue(minute: number): Promise<void> {
    for (const { name, everyMinutes, run } of chores) {
      if (minute % everyMinutes !== 0 || signal.aborted) continue;
      await run(db, signal).catch((err: unknown) => signal.aborted || log.error({ err, task: name }, 'upkeep failed'));
    }
    if (signal.aborted) return;
    timer = setTimeout(() => {
      running = runDue(minute + 1);
    }, MINUTE_MS);
  }

  let running = runDue(0);
  return () => {
    stopping.abort();
    clearTimeout(timer);
    return running;
  };
}
