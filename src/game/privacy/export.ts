import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { and, eq, getTableColumns, getTableName, inArray, or } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Transaction } from '../../db/database.js';
import { characters, matches, players, queueEntries, scenes, seats } from '../../db/schema/index.js';
import { columnsReferringTo, TABLES } from '../../db/tables.js';
import { titleInEnglish } from '../../language/titles.js';
import { charactersOf, findPlayer, type StoredCharacter } from '../characters/store.js';
import type { Game } from '../game.js';
import { hasOpenMatch } from '../matches/seats.js';
import { findSlowDuels } from '../matches/store.js';

/** Discord takes 10 MiB. */
const COMPRESS_FROM_BYTES = 8 * 1024 * 1024;
const SOMEONE_ELSE = 'another player';

export interface Holdings {
  sinceMs: number;
  characterNames: string[];
  isInMatch: boolean;
  slowDuels: number;
}

/** `null` when nothing is kept about the user. */
export async function holdingsOf({ db }: Game, playerId: string): Promise<Holdings | null> {
  const player = await findPlayer(db, playerId);
  if (!player) return null;
  const characterNames = (await charactersOf(db, playerId)).map(({ name }) => name);
  const slowDuels = (await findSlowDuels(db, playerId)).length;
  return {
    slowDuels,
    sinceMs: player.createdAt.getTime(),
    characterNames,
    isInMatch: await hasOpenMatch(db, playerId),
  };
}

/** Every row that refers to the player or to one of their characters. The schema says which, so no table is missed. */
export async function exportPlayer(game: Game, playerId: string): Promise<{ name: string; data: Buffer }> {
  const tables = await game.db.transaction(
    async (tx) => {
      const found: Record<string, object[]> = {};
      for (const table of TABLES) {
        const rows = await rowsAbout(tx, table, playerId);
        if (rows.length > 0) found[getTableName(table)] = rows;
      }
      if (found.characters) found.characters = (await charactersOf(tx, playerId)).map((one) => inWords(game, one));
      return { ...found, matches: await matchesOf(tx, playerId) };
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
  const data = Buffer.from(JSON.stringify({ userId: playerId, exportedAt: new Date(game.now()), ...tables }, null, 2));
  if (data.length < COMPRESS_FROM_BYTES) return { name: 'dicehold-data.json', data };
  return { name: 'dicehold-data.json.gz', data: await promisify(gzip)(data) };
}

/** Titles are stored as ids, which would tell the reader of the file nothing. */
function inWords({ catalog }: Game, character: StoredCharacter): StoredCharacter {
  const words = (title: string) => titleInEnglish(catalog, title);
  return { ...character, title: character.title && words(character.title), titles: character.titles.map(words) };
}

async function rowsAbout(tx: Transaction, table: PgTable, playerId: string): Promise<object[]> {
  // A rival's place in the queue is theirs, and would tell who it is before the duel.
  const isOwn = table === queueEntries ? eq(queueEntries.playerId, playerId) : undefined;
  const userColumns = table === players ? [players.id] : columnsReferringTo(table, players);
  const owned = tx.select({ id: characters.id }).from(characters).where(eq(characters.playerId, playerId));
  const about = or(
    ...userColumns.map((column) => eq(column, playerId)),
    ...columnsReferringTo(table, characters).map((column) => inArray(column, owned)),
  );
  if (!about) return [];
  const userFields = Object.entries(getTableColumns(table)).filter(([, column]) =>
    userColumns.some(({ name }) => name === column.name),
  );
  const { id } = getTableColumns(table);
  const rows: Record<string, unknown>[] = await tx
    .select()
    .from(table)
    .where(and(about, isOwn))
    .orderBy(...(id ? [id] : []));
  for (const row of rows) {
    for (const [field] of userFields) if (row[field] !== null && row[field] !== playerId) row[field] = SOMEONE_ELSE;
    // The ways to edit a message are the bot's, and work like a password.
    delete row.board;
    delete row.boards;
    // It would give away a scene's dice to come.
    if (table === scenes) delete row.seed;
  }
  return rows;
}

/** Without their state or seed, which would give away an opponent's pick and the dice to come. */
function matchesOf(tx: Transaction, playerId: string) {
  const { id, kind, guildId, createdAt, endedAt } = matches;
  const satIn = tx.select({ id: seats.matchId }).from(seats).where(eq(seats.playerId, playerId));
  return tx.select({ id, kind, guildId, createdAt, endedAt }).from(matches).where(inArray(id, satIn)).orderBy(id);
}
