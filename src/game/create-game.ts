import { randomBytes } from 'node:crypto';
import type { Database } from '../db/database.js';
import type { Catalog } from '../engine/catalog.js';
import type { Game } from './game.js';
import { preferenceLookups } from './preferences/lookups.js';
import { serverLookups } from './server-lookups.js';

const secretSeed = () => randomBytes(32).toString('hex');

export function createGame(db: Database, catalog: Catalog, now: () => number = Date.now, newSeed = secretSeed): Game {
  return { db, catalog, now, newSeed, ...serverLookups(db, catalog, now), ...preferenceLookups(db, now) };
}
