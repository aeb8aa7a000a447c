import { boolean, index, integer, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Prize } from '../../engine/honours.js';
import { identity, moment } from './columns.js';
import { playerId } from './players.js';

/** What a server gives its winners. */
export const honours = pgTable(
  'honours',
  {
    guildId: text().primaryKey(),
    /** Ids of roles. */
    roles: json().$type<Partial<Record<Prize, string>>>().notNull(),
    /** Where the podium is posted. */
    channelId: text(),
    /** The tag of the podium's language, unless the server has set one. */
    language: text().notNull(),
    /** The last season that needs no podium. */
    honouredSeason: integer().notNull(),
    /** When the sweep should next see who deserves what. */
    dueAt: moment().notNull(),
  },
  (table) => [index().on(table.dueAt)],
);

/** The roles that the bot has given, which are the only ones that it takes back. */
export const roleHolders = pgTable(
  'role_holders',
  {
    guildId: text().notNull(),
    roleId: text().notNull(),
    playerId: playerId('cascade').notNull(),
    /** The row is written before Discord is asked, so that a crash cannot leave a role that nobody takes back. */
    isGiven: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.roleId, table.playerId] }), index().on(table.playerId)],
);

/** A post that answers no interaction, from the commit of its cause until it has been sent. */
export const announcements = pgTable(
  'announcements',
  {
    id: identity(),
    guildId: text().notNull(),
    channelId: text().notNull(),
    language: text().notNull(),
    about: json().$type<{ tournamentId: number } | { season: number }>().notNull(),
    dueAt: moment().notNull(),
    tries: integer().notNull().default(0),
  },
  (table) => [index().on(table.dueAt)],
);
