import { sql } from 'drizzle-orm';
import { boolean, index, integer, json, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Status } from '../../engine/combat/effects.js';
import type { RaidBoss } from '../../engine/raid/boss.js';
import type { Standing } from '../../engine/raid/chronicle.js';
import type { Raid } from '../../engine/raid/raid.js';
import { identity, moment, rowId } from './columns.js';
import type { Board } from './matches.js';
import { playerId } from './players.js';

/** A server's boss of the week: see `Raid`. It is locked last, after any match and its players. */
export const raids = pgTable(
  'raids',
  {
    id: identity(),
    guildId: text().notNull(),
    number: integer().notNull(),
    boss: json().$type<RaidBoss>().notNull(),
    statuses: json().$type<Status[]>().notNull(),
    temper: integer().notNull(),
    expected: integer().notNull(),
    heads: integer().notNull(),
    health: integer().notNull(),
    damage: integer().notNull(),
    partsBroken: integer().notNull(),
    partDamage: integer().notNull(),
    works: json().$type<number[]>().notNull(),
    outcome: text().$type<NonNullable<Raid['outcome']>>(),
    /** In days since 1970. */
    firstDay: integer().notNull(),
    /** `null` once the boss's size is settled. */
    musterEndsAt: moment(),
    /** The next raid can begin then, however early this one was won. */
    endsAt: moment().notNull(),
    /** When the sweep next has something to do: a redraw, the end of the muster or of the week, or pay. */
    dueAt: moment(),
    drawnAt: moment().notNull(),
    version: integer().notNull().default(0),
    board: json().$type<Board>(),
  },
  (table) => [
    uniqueIndex().on(table.guildId, table.number),
    index().on(table.dueAt).where(sql`${table.dueAt} is not null`),
    index().on(table.endsAt),
  ],
);

/** A player's part in a raid. Their lock guards it. */
export const raiders = pgTable(
  'raiders',
  {
    raidId: rowId()
      .notNull()
      .references(() => raids.id, { onDelete: 'cascade' }),
    playerId: playerId('cascade').notNull(),
    /** The one that fought last, which is named and paid. */
    characterId: rowId().notNull(),
    day: integer().notNull(),
    held: integer().notNull(),
    sorties: integer().notNull(),
    damage: integer().notNull().default(0),
    support: integer().notNull().default(0),
    broke: integer().array().notNull().default([]),
    isSlayer: boolean().notNull().default(false),
    /** A sortie of theirs is under way, and their pay waits for it. */
    isOut: boolean().notNull(),
    isPaid: boolean().notNull().default(false),
    reward: json().$type<NonNullable<Standing['reward']>>(),
  },
  (table) => [primaryKey({ columns: [table.raidId, table.playerId] }), index().on(table.playerId)],
);
