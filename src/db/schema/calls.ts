import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Call, Subject } from '../../engine/calls.js';
import { identity, moment } from './columns.js';
import { playerId } from './players.js';

/** Something that waits for a player. It stays, sent or not, until it is withdrawn or runs out. */
export const calls = pgTable(
  'calls',
  {
    id: identity(),
    playerId: playerId('cascade').notNull(),
    about: text().$type<Subject>().notNull(),
    call: jsonb().$type<Call>().notNull(),
    guildId: text(),
    channelId: text(),
    /** When it is next to be sent; `null` once it has been, or never will be. */
    dueAt: moment(),
    tries: integer().notNull().default(0),
    /** `null` for one that its cause is sure to withdraw. */
    expiresAt: moment(),
  },
  (table) => [
    index().on(table.playerId),
    index().on(table.about),
    index().on(table.dueAt).where(sql`${table.dueAt} is not null`),
    index().on(table.expiresAt).where(sql`${table.expiresAt} is not null`),
  ],
);
