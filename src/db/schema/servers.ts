import { boolean, index, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { ServerSettings } from '../../engine/server-settings.js';
import { moment, rowId } from './columns.js';
import { playerId } from './players.js';

export const servers = pgTable('servers', {
  id: text().primaryKey(),
  /** Only what differs from the defaults. */
  settings: jsonb().$type<Partial<ServerSettings>>().notNull().default({}),
  /** The bot's user is a member. A server can install the commands alone, and then never removes the bot. */
  hasBot: boolean().notNull().default(false),
  removedAt: moment(),
});

/** Who has played in a server: the field of its leaderboards and of its search for characters. */
export const members = pgTable(
  'members',
  { guildId: text().notNull(), playerId: playerId('cascade').notNull() },
  (table) => [primaryKey({ columns: [table.guildId, table.playerId] }), index().on(table.playerId)],
);

/** Enemies defeated in a server (by its id) and in the whole game (spread over several rows, so none is fought over). */
export const tallies = pgTable('tallies', { scope: text().primaryKey(), enemiesDefeated: rowId().notNull() });
