import { boolean, date, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Ending } from '../../engine/quest/news.js';
import { moment, rowId } from './columns.js';
import { playerId } from './players.js';

/** A player's one scored try at a server's daily dungeon. It is taken when the run begins, and scored when it ends. */
export const dailyRuns = pgTable(
  'daily_runs',
  {
    guildId: text().notNull(),
    /** In UTC. */
    day: date().notNull(),
    playerId: playerId('cascade').notNull(),
    characterId: rowId(),
    /** The loaned hero's class and level, for the player's export. */
    className: text().notNull(),
    level: integer().notNull(),
    streak: integer().notNull().default(1),
    /** Whatever its place on the podium came to has been paid. */
    isHonoured: boolean().notNull().default(false),
    score: integer(),
    ending: text().$type<Ending>(),
    endedAt: moment(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.day, table.playerId] }), index().on(table.playerId)],
);
