import { eq } from 'drizzle-orm';
import type { Database, Transaction } from '../db/database.js';
import { inTransaction } from '../db/database.js';
import { isUniqueViolation } from '../db/errors.js';
import { givenFor } from '../db/prepared.js';
import { receipts } from '../db/schema/index.js';
import type { Board } from '../db/schema/matches.js';
import { statement } from '../db/writes.js';
import type { Catalog } from '../engine/catalog.js';
import type { Preferences } from '../engine/preferences.js';
import type { ServerSettings } from '../engine/server-settings.js';
import { Redelivered } from './refusal.js';

export type { Board };

/** What every use case works with. */
export interface Game {
  db: Database;
  /** The base game and the operator's packs: all that a character can be or own. */
  catalog: Catalog;
  now(): number;
  /** 64 hex digits that no player can foresee. All of the game's chance comes from here. */
  newSeed(): string;
  /** The catalog with a server's own packs added. */
  catalogFor(guildId: string | null): Promise<Catalog>;
  /** The ids of a server's packs that are left out of its catalog, since they no longer fit the game. */
  packsSetAside(guildId: string): Promise<number[]>;
  settingsFor(guildId: string | null): Promise<ServerSettings>;
  /** Drops what is cached about a server, after its settings or packs have changed. */
  forgetServer(guildId: string): void;
  preferencesOf(playerId: string): Promise<Preferences>;
  /** Drops a player's cached preferences, after they have changed. */
  forgetPlayer(playerId: string): void;
}

/** Who is acting, and through which interaction. */
export interface Caller {
  userId: string;
  guildId: string | null;
  interactionId: string;
  /** The public message whose control was pressed, if one was. */
  board: Board | null;
}

/** Stored with whatever an interaction does, so that a second delivery of it does nothing. */
export interface Receipt {
  interactionId: string;
  at: Date;
}

export function receiptOf(game: Game, { interactionId }: Caller): Receipt {
  return { interactionId, at: new Date(game.now()) };
}

const insertReceipt = statement((db) => db.insert(receipts).values(givenFor(receipts, 'id', 'at')));

/** Runs a change in one transaction that takes effect once, however often its interaction is delivered. */
export function transact<T>(game: Game, caller: Caller, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return inTransaction(game.db, async (tx) => {
    await insertReceipt(tx, { id: caller.interactionId, at: new Date(game.now()) }).catch(asRedelivery);
    return work(tx);
  });
}

/** Comes before telling a player that it is too late: the first delivery of this very press may be what made it so. */
export async function requireFirstDelivery({ db }: Game, { interactionId }: Caller): Promise<void> {
  if (await db.$count(receipts, eq(receipts.id, interactionId))) throw new Redelivered();
}

export function asRedelivery(error: unknown): never {
  throw isUniqueViolation(error) ? new Redelivered() : error;
}
