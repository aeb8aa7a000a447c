import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Pace } from '../../engine/arena/pace.js';
import { moment, rowId } from './columns.js';
import { characters, playerId } from './players.js';

/** A player who is looking for a rated duel. But for `lookAt`, a row is changed only under its player's lock. */
export const queueEntries = pgTable(
  'queue_entries',
  {
    guildId: text().notNull(),
    pace: text().$type<Pace>().notNull(),
    playerId: playerId('cascade').notNull(),
    characterId: rowId()
      .notNull()
      .references(() => characters.id, { onDelete: 'cascade' }),
    /** Where they joined, and so where they are called. */
    channelId: text().notNull(),
    rating: integer().notNull(),
    joinedAt: moment().notNull(),
    deadline: moment().notNull(),
    /** When the sweep next sees to it. */
    lookAt: moment().notNull(),
    /** The last three are set while a live pairing waits for both to confirm. */
    rivalId: playerId('set null'),
    confirmBy: moment(),
    readyAt: moment(),
  },
  (table) => [
    primaryKey({ columns: [table.guildId, table.pace, table.playerId] }),
    index().on(table.lookAt),
    index().on(table.playerId),
    index().on(table.characterId),
    index().on(table.rivalId),
  ],
);
