import { and, asc, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { given, prepared } from '../../db/prepared.js';
import { characters, players } from '../../db/schema/index.js';
import { findById } from '../../engine/catalog.js';
import { msg } from '../../language/message.js';
import { type Caller, type Game, transact } from '../game.js';
import { NoCharacter, Refusal } from '../refusal.js';
import { type Locked, lockPlayers, requireHeld } from './lock.js';

export type Player = typeof players.$inferSelect;
export type StoredCharacter = typeof characters.$inferSelect;
export type Changes = Partial<Omit<StoredCharacter, 'id' | 'playerId' | 'gold' | 'version'>>;

const playerById = prepared((db) =>
  db
    .select()
    .from(players)
    .where(eq(players.id, given('playerId'))),
);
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

/** Locks a user, who from now on is a player. They need no character for what they write to be theirs to delete. */
export async function enrolPlayer(tx: Transaction, game: Game, id: string): Promise<Locked> {
  await tx
    .insert(players)
    .values({ id, createdAt: new Date(game.now()) })
    .onConflictDoNothing();
  return lockPlayers(tx, [id]);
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
  throw new Refusal(msg('class-away', { name: character.name }), 'characters');
}

export async function updateCharacter(tx: Locked, id: number, changes: Changes = {}): Promise<StoredCharacter> {
  const [updated] = await tx
    .update(characters)
    .set({ ...changes, version: sql`${characters.version} + 1` })
    .where(eq(characters.id, id))
    .returning();
  if (!updated) throw new NoCharacter();
  requireHeld(tx, updated.playerId);
  return updated;
}

export async function insertCharacter(
  tx: Locked,
  values: Omit<typeof characters.$inferInsert, 'gold'>,
): Promise<StoredCharacter> {
  requireHeld(tx, values.playerId);
  const [character] = await tx.insert(characters).values(values).returning();
  if (!character) throw new NoCharacter();
  return character;
}

export async function deleteCharacter(tx: Locked, playerId: string, id: number): Promise<StoredCharacter | undefined> {
  requireHeld(tx, playerId);
  const [deleted] = await tx
    .delete(characters)
    .where(and(eq(characters.id, id), eq(characters.playerId, playerId)))
    .returning();
  return deleted;
}

export async function updatePlayer(
  tx: Locked,
  id: string,
  changes: Partial<Omit<Player, 'id' | 'version'>>,
): Promise<void> {
  requireHeld(tx, id);
  await tx.update(players).set(changes).where(eq(players.id, id));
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
  work: (tx: Locked, character: StoredCharacter) => Promise<T>,
  seen?: Seen,
): Promise<T> {
  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [caller.userId]);
    const character = await activeCharacter(game, caller.userId, tx);
    if (seen && (seen.id !== character.id || seen.version !== character.version)) {
      throw new Refusal(msg('character-changed'));
    }
    return work(locked, character);
  });
}
