import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { explainFullDisk, isDiskFull } from './disk.js';

// V8's optimising compiler takes 200 MB for PostgreSQL, and a game's small queries gain nothing from it.
setFlagsFromString('--liftoff-only');

/** The log's sizes decide how much of it a checkpoint keeps for reuse. */
const SETTINGS = ['shared_buffers=16MB', 'maintenance_work_mem=8MB', 'min_wal_size=32MB', 'max_wal_size=32MB'];
/** A line of the log. Anchored, because the lines that follow one may quote what a player typed. */
const COMPLAINT = /^[\d-]+ [\d:.]+ \S+ \[\d+\] (ERROR|FATAL|PANIC): +(.*)/;

let compiled: Promise<WebAssembly.Module> | undefined;

/** PostgreSQL's code. A second thread that is handed this needs no copy of its own. */
export function postgresCode(): Promise<WebAssembly.Module> {
  const folder = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
  compiled ??= readFile(join(folder, 'pglite.wasm')).then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}

/**
 * Starts PGlite on a database's folder. Once PostgreSQL has given up, PGlite retries the query for ever without
 * yielding, so the only way out is to end the process from within its log. Every commit is in the files by then.
 */
export async function startPglite(files: string, code: WebAssembly.Module, settings: string[] = []): Promise<PGlite> {
  let isRunning = false;
  let complaint: string | undefined;
  function onStderr(line: string): boolean {
    const [, severity, said] = COMPLAINT.exec(line) ?? [];
    if (!said) return false;
    complaint ??= said;
    // A full disk that only fails queries would let turns run out while nobody can move.
    const isFull = said.startsWith('could not') && isDiskFull(said.slice(said.lastIndexOf('"') + 1));
    if (!isRunning || (severity === 'ERROR' && !isFull)) return false;
    console.error(isFull ? explainFullDisk(files).message : `The database in ${files} stopped (${said}): start again.`);
    process.exit(1);
  }

  const startParams = [...PGlite.defaultStartParams, ...[...SETTINGS, ...settings].flatMap((each) => ['-c', each])];
  try {
    const client = await PGlite.create(files, { pgliteWasmModule: code, startParams, onStderr });
    isRunning = true;
    return client;
  } catch (error) {
    // PGlite's own error says only that it failed.
    throw complaint ? new Error(complaint) : error;
  }
}
