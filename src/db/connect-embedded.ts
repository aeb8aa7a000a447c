import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { tryLock } from 'fs-native-extensions';
import { extract } from 'tar';
import { packagePath } from '../package-root.js';
import type { OpenDatabase, OpenOptions } from './connection.js';
import type { Database } from './database.js';
import { explainFullDisk, isDiskFull } from './disk.js';
import { DatabaseInUseError, DatabaseSetupError, driverMessage } from './errors.js';
import { migrate } from './migrate.js';
import { postgresCode, startPglite } from './pglite.js';
import * as schema from './schema/index.js';

/**
 * PGlite has no lock of its own, and two processes on one folder lose rows. This lock is the operating system's, so
 * it ends with the process however that dies.
 */
function lockFolder(folder: string): () => void {
  let file: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    file = openSync(join(folder, 'lock'), 'a');
  } catch (error) {
    if (isDiskFull(driverMessage(error))) throw explainFullDisk(folder);
    throw new DatabaseSetupError(`${folder} cannot be written (${driverMessage(error)}): choose another DATA_DIR.`);
  }
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new DatabaseInUseError(
    `Another Dicehold process is using the database in ${folder}: stop it first, or choose another DATA_DIR.`,
  );
}

/**
 * Creating a database takes PGlite 800 MB, so an empty one is unpacked. That is done aside and then moved into place,
 * so that a first start that is interrupted leaves nothing broken.
 */
function createFiles(files: string): void {
  const file = packagePath('assets', 'empty-database.tar.br');
  const draft = `${files}.draft`;
  rmSync(draft, { recursive: true, force: true });
  try {
    mkdirSync(draft, { mode: 0o700 });
    extract({ file, cwd: draft, sync: true, strict: true, preserveOwner: false, maxReadSize: 4096 });
    renameSync(draft, files);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function explain(error: unknown, files: string): DatabaseSetupError {
  if (error instanceof DatabaseSetupError) return error;
  const said = driverMessage(error);
  if (isDiskFull(said)) return explainFullDisk(files);
  const advice = /permission denied|not permitted|read-only file system/i.test(said)
    ? 'let the user that runs Dicehold write to it and to all that it holds'
    : 'move that folder away, keep it, and run "dicehold restore" on a backup';
  return new DatabaseSetupError(`The database in ${files} cannot be opened (${said}): ${advice}.`, { cause: error });
}

export function embeddedDrizzle(client: PGlite): Database {
  return drizzle(client, { schema, casing: 'snake_case' });
}

export async function openEmbedded(files: string, options: OpenOptions): Promise<OpenDatabase> {
  const unlock = lockFolder(dirname(files));
  let client: PGlite | undefined;
  let closing: Promise<void> | undefined;
  const close = () => {
    closing ??= (client?.close() ?? Promise.resolve()).finally(unlock);
    return closing;
  };
  try {
    if (!existsSync(files)) createFiles(files);
    client = await startPglite(files, await postgresCode());
    const db = embeddedDrizzle(client);
    if (options.migrate !== false) await migrate(db);
    return { db, kind: 'embedded', isPooled: false, close };
  } catch (error) {
    await close();
    throw explain(error, files);
  }
}
