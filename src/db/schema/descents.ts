import { sql } from 'drizzle-orm';
import { boolean, index, integer, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Landing } from '../../engine/descent/landing.js';
import { identity, moment, rowId } from './columns.js';
import { characters, playerId } from './players.js';

/** A run. Each of its floors is a match; between two of them it is only this row, and takes nobody's seat. */
export const descents = pgTable(
  'descents',
  {
    id: identity(),
    /** The server on whose board a weekly run stands. Any other run is its players' alone. */
    guildId: text(),
    week: integer(),
    ascension: integer().notNull(),
    seed: text().notNull(),
    isParty: boolean().notNull(),
    /** The floors cleared, the rounds that they took, and when the last of them was. */
    depth: integer().notNull().default(0),
    rounds: integer().notNull().default(0),
    reachedAt: moment().notNull(),
    /** The latest landing; `null` until the first floor is cleared. */
    landing: json().$type<Landing>(),
    /** The party has left that landing, whatever came of it. */
    hasGoneOn: boolean().notNull().default(true),
    /** Its latest floor, or the lobby that is gathering for the next. */
    matchId: rowId(),
  },
  (table) => [
    index().on(table.guildId, table.week).where(sql`${table.guildId} is not null`),
    index().on(table.reachedAt),
  ],
);

/** A character in a run. */
export const delvers = pgTable(
  'delvers',
  {
    descentId: rowId()
      .notNull()
      .references(() => descents.id, { onDelete: 'cascade' }),
    /** In the party that set out. */
    place: integer().notNull(),
    playerId: playerId('cascade').notNull(),
    characterId: rowId().references(() => characters.id, { onDelete: 'set null' }),
    /** The floors that it cleared. */
    depth: integer().notNull().default(0),
    /** What it may bank while it waits at a landing; otherwise `null`. */
    gold: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.descentId, table.place] }),
    index().on(table.playerId),
    index().on(table.characterId),
  ],
);
