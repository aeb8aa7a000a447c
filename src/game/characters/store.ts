import { and, asc, eq, getTableColumns, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { Database, Transaction } from '../../db/database.js';
import { given, givenFor, prepared, together, type Write } from '../../db/prepared.js';
import { characters, players } from '../../db/schema/index.js';
import { orChanged } from '../../db/writes.js';
import { findById } from '../../engine/catalog.js';
import { type Caller, type Game, transact } from '../game.js';
import { NoCharacter, Refusal } from '../refusal.js';

export type Player = typeof players.$inferSelect;
export type StoredCharacter = typeof characters.$inferSelect;
export type Changes = Partial<Omit<StoredCharacter, 'id' | 'playerId' | 'gold' | 'version'>>;

const isGivenPlayer = eq(players.id, given('playerId'));
const nextVersion = { version: sql`${players.version} + 1` };
const playerById = prepared((db) => db.select().from(players).where(isGivenPlayer));
const lockedPlayer = prepared((db) => db.update(players).set(nextVersion).where(isGivenPlayer).returning());

/**
 * Locks a player who was read without a lock. It matches no row if anything of theirs has changed since. One who was
 * erased and began again goes through the same versions, but never with the same character.
 */
export function claimPlayer(db: Database, changes: PgUpdateSetSource<typeof players> = {}) {
  return db
    .update(players)
    .set({ ...changes, ...nextVersion })
    .where(
      and(
        isGivenPlayer,
        eq(players.version, given('playerVersion')),
        sql`${players.activeCharacterId} is not distinct from ${given('activeCharacterId')}`,
      ),
    )
    .returning({ id: players.id })
    .getSQL();
}

export const claimWithDeeds = prepared((db) =>
  db.execute(orChanged(claimPlayer(db, givenFor(players, 'deeds', 'bestiary')))),
);

/** The values of a claim. The player is left at the version that it will give them. */
export function claimOf(player: Omit<Player, 'createdAt'>) {
  const { id, activeCharacterId, deeds, bestiary } = player;
  return { playerId: id, playerVersion: player.version++, activeCharacterId, deeds, bestiary };
}

const characterById = prepared((db) =>
  db
    .select()
    .from(characters)
    .where(eq(characters.id, given('characterId'))),
);
const activeCharacterOf = prepared((db) =>
  db
    .select(getTableColumns(characters))
    .from(players)
    .innerJoin(characters, eq(characters.id, players.activeCharacterId))
    .where(eq(players.id, given('playerId'))),
);

/** The lock order everywhere: a match first, then its players by id. Any other order deadlocks. */
export async function lockPlayers(tx: Transaction, playerIds: string[]): Promise<Player[]> {
  return (await together([...new Set(playerIds)].sort().map((playerId) => lockedPlayer(tx, { playerId })))).flat();
}

export async function findPlayer(db: Database, playerId: string): Promise<Player | undefined> {
  const [player] = await playerById(db, { playerId });
  return player;
}

export async function findCharacter(db: Database, characterId: number): Promise<StoredCharacter | undefined> {
  const [character] = await characterById(db, { characterId });
  return character;
}

export function charactersOf(db: Database, playerId: string): Promise<StoredCharacter[]> {
  return db.select().from(characters).where(eq(characters.playerId, playerId)).orderBy(asc(characters.id));
}

export async function findActiveCharacter(db: Database, playerId: string): Promise<StoredCharacter | undefined> {
  const [character] = await activeCharacterOf(db, { playerId });
  return character;
}

/** Pass the transaction as `db` from inside one. */
export async function activeCharacter(game: Game, playerId: string, db: Database = game.db): Promise<StoredCharacter> {
  const character = await findActiveCharacter(db, playerId);
  if (!character) throw new NoCharacter();
  return requirePlayable(game, character);
}

/** A class from an operator's pack can be taken away. Its characters are kept, and wait for it to come back. */
export function requirePlayable(game: Game, character: StoredCharacter): StoredCharacter {
  if (findById(game.catalog.classes, character.classId)) return character;
  throw new Refusal(
    `${character.name}'s class is not in this game at the moment. Play another character until it returns.`,
    'characters',
  );
}

function prepareUpdate(names: (keyof Changes)[]) {
  return prepared((db) =>
    db
      .update(characters)
      .set({ ...givenFor(characters, ...names), version: sql`${characters.version} + 1` })
      .where(eq(characters.id, given('id')))
      .returning(),
  );
}

/** By the names of the columns that change. */
const updates = new Map<string, ReturnType<typeof prepareUpdate>>();

function characterUpdate(changes: Changes) {
  const names = (Object.keys(changes) as (keyof Changes)[]).filter((name) => changes[name] !== undefined);
  const update = updates.get(names.join()) ?? prepareUpdate(names);
  updates.set(names.join(), update);
  return update;
}

/** Makes the changes in memory, and gives the write that stores them. */
export function characterWrite(character: StoredCharacter, changes: Changes): Write {
  Object.assign(character, changes).version++;
  return characterUpdate(changes).with({ id: character.id, ...changes });
}

export async function updateCharacter(tx: Transaction, id: number, changes: Changes = {}): Promise<StoredCharacter> {
  const [updated] = await characterUpdate(changes)(tx, { id, ...changes });
  if (!updated) throw new NoCharacter();
  return updated;
}

/** The character and version that a screen was drawn for. */
export interface Seen {
  id: number;
  version: number;
}

/** Changes the caller's active character, under its player's lock. Given `seen`, refuses if anything changed since. */
export function withCharacter<T>(
  game: Game,
  caller: Caller,
  work: (tx: Transaction, character: StoredCharacter) => Promise<T>,
  seen?: Seen,
): Promise<T> {
  return transact(game, caller, async (tx) => {
    const [, character] = await together([lockPlayers(tx, [caller.userId]), activeCharacter(game, caller.userId, tx)]);
    if (seen && (seen.id !== character.id || seen.version !== character.version)) {
      throw new Refusal('Your character has changed since that screen was drawn, so nothing was done. Open it again.');
    }
    return work(tx, character);
  });
}
