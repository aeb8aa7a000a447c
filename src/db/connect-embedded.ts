import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { tryLock } from 'fs-native-extensions';
import type { OpenDatabase, OpenOptions } from './connect.js';
import type { Database } from './database.js';
import { DatabaseInUseError, DatabaseSetupError, driverMessage } from './errors.js';
import { migrate } from './migrate.js';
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
    throw new DatabaseSetupError(`${folder} cannot be written (${driverMessage(error)}): choose another DATA_DIR.`);
  }
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new DatabaseInUseError(
    `Another Dicehold process is using the database in ${folder}: stop it first, or choose another DATA_DIR.`,
  );
}

/** Made aside and then moved into place, so that a first start that is interrupted leaves nothing broken. */
async function createFiles(files: string): Promise<void> {
  const draft = `${files}.draft`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, files);
}

export function embeddedDrizzle(client: PGlite): Database {
  // PGlite works on the main thread and awaiting it never yields: a queue of moves would starve the gateway.
  const transaction = client.transaction.bind(client);
  client.transaction = (work) => transaction((tx) => setImmediate(tx).then(work));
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
    if (!existsSync(files)) await createFiles(files);
    client = await PGlite.create(files);
    const db = embeddedDrizzle(client);
    if (options.migrate !== false) await migrate(db);
    return { db, kind: 'embedded', close };
  } catch (error) {
    await close();
    if (error instanceof DatabaseSetupError) throw error;
    throw new DatabaseSetupError(
      `The database in ${files} cannot be opened (${driverMessage(error)}): move that folder away and run "dicehold restore" on a backup.`,
      { cause: error },
    );
  }
}
