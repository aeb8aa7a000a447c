import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { connectToServer } from './connect-server.js';
import type { DatabaseLocation, OpenDatabase, OpenOptions } from './connection.js';

export const embeddedFiles = (dataDir: string) => join(resolve(dataDir), 'database');

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return existsSync(embeddedFiles(dataDir));
}

/** Opens the database and brings its tables up to date. Throws `DatabaseSetupError` for what an operator must fix. */
export async function openDatabase(location: DatabaseLocation, options: OpenOptions = {}): Promise<OpenDatabase> {
  if (location.url !== undefined) return connectToServer(location.url, options);
  // Loaded only when needed: it is a whole PostgreSQL compiled to WebAssembly.
  const { openEmbedded } = await import('./connect-embedded.js');
  return openEmbedded(embeddedFiles(location.dataDir), options);
}
