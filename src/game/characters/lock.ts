import { eq, sql } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { given } from '../../db/prepared.js';
import { players } from '../../db/schema/index.js';
import { statement } from '../../db/writes.js';

declare const holdsPlayers: unique symbol;

/** A transaction that holds some players' locks. Only `lockPlayers` gives one, and changing their things takes one. */
export type Locked = Transaction & { readonly [holdsPlayers]: true };

/** What locking a match takes. The order is a match first, then its players: any other deadlocks. */
export type BeforePlayers = Transaction & { readonly [holdsPlayers]?: never };

const heldBy = new WeakMap<Transaction, Set<string>>();

/** Raising the version is what tells a move that was worked out without the lock to start again. */
const lockPlayer = statement((db) =>
  db
    .update(players)
    .set({ version: sql`${players.version} + 1` })
    .where(eq(players.id, given('playerId'))),
);

export async function lockPlayers(tx: Transaction, playerIds: string[]): Promise<Locked> {
  for (const playerId of [...new Set(playerIds)].sort()) await lockPlayer(tx, { playerId });
  heldBy.set(tx, new Set([...(heldBy.get(tx) ?? []), ...playerIds]));
  return tx as Locked;
}

/** The type says that someone is locked; this says who. Throwing undoes whatever was written. */
export function requireHeld(tx: Locked, playerId: string): void {
  if (!heldBy.get(tx)?.has(playerId)) throw new TypeError("A player's things were changed without that player's lock");
}
