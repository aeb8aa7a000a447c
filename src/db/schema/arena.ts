import { sql } from 'drizzle-orm';
import { boolean, doublePrecision, index, integer, json, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Verdict } from '../../engine/arena/duel.js';
import type { ArenaPick, Stakes } from '../../engine/arena/invitation.js';
import type { Contest, DuelResult } from '../../engine/arena/tally.js';
import type { Slot } from '../../engine/character/class.js';
import type { Build } from '../../engine/character/hero.js';
import type { PastDuel } from '../../engine/records/standings.js';
import { identity, moment, rowId } from './columns.js';
import type { Board } from './matches.js';
import { characters, playerId } from './players.js';

// Names are never copied here but read through the character, so renaming or deleting one leaves nothing behind.

/** What a character takes into duels on an equal footing. All but `shown` is its player's secret. */
export const arenaLoadouts = pgTable(
  'arena_loadouts',
  {
    characterId: rowId()
      .primaryKey()
      .references(() => characters.id, { onDelete: 'cascade' }),
    playerId: playerId('cascade').notNull(),
    /** The class that it fights as; `null` for its own. */
    classId: text(),
    /** For its own class; `null` while they follow its everyday slots. */
    slots: jsonb().$type<Slot[]>(),
    /** The slots for other classes, by class. */
    borrowed: jsonb().$type<Record<string, Slot[]>>().notNull().default({}),
    /** What it last began a duel with, which is what its shadow plays. */
    shown: jsonb().$type<ArenaPick>(),
  },
  (table) => [index().on(table.playerId)],
);

/** An offer of a duel, until it is answered. Only its buttons say to whom, so the invited need not be a player yet. */
export const invitations = pgTable(
  'invitations',
  {
    id: identity(),
    guildId: text().notNull(),
    inviterId: playerId('cascade').notNull(),
    characterId: rowId().notNull(),
    /** As the invitation shows them. */
    outfit: json().$type<Pick<Build, 'level' | 'weaponId' | 'armorId'>>().notNull(),
    isOpenToAll: boolean().notNull(),
    isRated: boolean().notNull(),
    wager: integer().notNull(),
    bestOf: integer().$type<Stakes['bestOf']>().notNull().default(1),
    pace: text().$type<Stakes['pace']>().notNull().default('live'),
    isLevelled: boolean().notNull().default(false),
    levelCap: integer(),
    rematchOf: rowId().unique(),
    board: json().$type<Board>(),
    deadline: moment().notNull(),
  },
  (table) => [index().on(table.deadline), index().on(table.inviterId)],
);

/** One row for each player of each duel. It outlives the match's record, and the opponent. */
export const duelResults = pgTable(
  'duel_results',
  {
    playerId: playerId('cascade').notNull(),
    matchId: rowId().notNull(),
    guildId: text().notNull(),
    opponentId: playerId('set null'),
    opponentCharacterId: rowId(),
    opponentClassId: text().notNull(),
    kind: text().$type<PastDuel['kind']>().notNull(),
    result: text().$type<DuelResult>().notNull(),
    ending: text().$type<Verdict['ending']>().notNull(),
    contest: text().$type<Contest>().notNull().default('fought'),
    /** A rated duel's. */
    season: integer(),
    ratingChange: integer(),
    deviationChange: doublePrecision().notNull().default(0),
    /** It is in this player's tally for the season. */
    isCounted: boolean().notNull().default(false),
    /** It is a win that counts towards the top tiers. */
    isProof: boolean().notNull().default(false),
    /** A moderator has annulled its rating. */
    isVoid: boolean().notNull().default(false),
    wager: integer().notNull(),
    at: moment().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.guildId, table.matchId] }),
    index().on(table.opponentId, table.playerId),
    index().on(table.guildId),
    // Holds all that the season's figures by class are read from.
    index('classes_of_a_season')
      .on(table.guildId, table.season, table.opponentClassId, table.result)
      .where(sql`${table.isCounted} and ${table.contest} = 'fought'`),
  ],
);

/** Players whom a moderator has taken off a server's leaderboards. Their figures are kept, so that it can be undone. */
export const removals = pgTable(
  'removals',
  { guildId: text().notNull(), playerId: playerId('cascade').notNull() },
  (table) => [primaryKey({ columns: [table.guildId, table.playerId] }), index().on(table.playerId)],
);

export const seasons = pgTable(
  'seasons',
  { guildId: text().notNull(), number: integer().notNull(), startsAt: moment().notNull(), endsAt: moment().notNull() },
  (table) => [primaryKey({ columns: [table.guildId, table.number] })],
);

/** The rows of past seasons are their archive. */
export const ratings = pgTable(
  'ratings',
  {
    playerId: playerId('cascade').notNull(),
    guildId: text().notNull(),
    season: integer().notNull(),
    /** The one that last played, whose name the ladder shows. */
    characterId: rowId(),
    rating: doublePrecision().notNull(),
    deviation: doublePrecision().notNull(),
    volatility: doublePrecision().notNull(),
    wins: integer().notNull(),
    losses: integer().notNull(),
    draws: integer().notNull(),
    playedAt: moment().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.guildId, table.season] }),
    index().on(table.guildId, table.season),
  ],
);
