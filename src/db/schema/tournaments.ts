import { sql } from 'drizzle-orm';
import { boolean, index, integer, json, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Pace } from '../../engine/arena/pace.js';
import type { Side } from '../../engine/combat/state.js';
import type { Bracket, NoWinner } from '../../engine/tournaments/pairing.js';
import type { Format, Lane, TournamentPlan, TournamentStatus } from '../../engine/tournaments/tournament.js';
import { identity, moment, rowId } from './columns.js';
import type { Board } from './matches.js';
import { playerId } from './players.js';

export const tournaments = pgTable(
  'tournaments',
  {
    id: identity(),
    guildId: text().notNull(),
    hostId: playerId('set null'),
    championId: playerId('set null'),
    status: text().$type<TournamentStatus>().notNull(),
    format: text().$type<Format>().notNull().default('knockout'),
    pace: text().$type<Pace>().notNull().default('live'),
    bestOf: integer().$type<TournamentPlan['bestOf']>().notNull().default(1),
    lane: text().$type<Lane>().notNull().default('quick'),
    /** Where its players are called. */
    channelId: text(),
    /** A start time that is still to have its check-in. Downtime does not move it. */
    startsAt: moment(),
    hasCheckIn: boolean().notNull().default(false),
    size: integer().notNull(),
    signupMinutes: integer().notNull(),
    waitMinutes: integer().notNull(),
    bracket: json().$type<Bracket>(),
    /** The bracket's times count from here, so moving it moves them all. */
    origin: moment().notNull(),
    /** When the sweep should next look at it. */
    deadline: moment(),
    version: integer().notNull().default(0),
    boards: json().$type<Board[]>().notNull(),
    endedAt: moment(),
  },
  (table) => [
    uniqueIndex('one_open_tournament_a_lane').on(table.guildId, table.lane).where(sql`${table.endedAt} is null`),
    index('tournaments_of_a_server').on(table.guildId, table.id),
    index().on(table.deadline).where(sql`${table.deadline} is not null`),
    index().on(table.hostId),
    index().on(table.championId),
  ],
);

const tournamentId = () =>
  rowId()
    .notNull()
    .references(() => tournaments.id, { onDelete: 'cascade' });

/** A seed in the bracket that has no row here has withdrawn. */
export const entrants = pgTable(
  'entrants',
  {
    id: identity(),
    tournamentId: tournamentId(),
    playerId: playerId('cascade').notNull(),
    characterId: rowId().notNull(),
    seed: integer(),
    isCheckedIn: boolean().notNull().default(true),
  },
  (table) => [uniqueIndex().on(table.tournamentId, table.playerId), index().on(table.playerId)],
);

/** A tournament's duel, until the bracket has taken its result. The duel writes here so as not to lock the tournament. */
export const pairings = pgTable('pairings', {
  matchId: rowId().primaryKey(),
  tournamentId: tournamentId(),
  isOver: boolean().notNull().default(false),
  winner: integer().$type<Side>(),
  noWinner: text().$type<NoWinner>(),
  isFought: boolean().notNull().default(true),
});

/** A tournament that opens by itself each week. */
export const weeklyTournaments = pgTable(
  'weekly_tournaments',
  {
    guildId: text().primaryKey(),
    channelId: text().notNull(),
    /** The tag of the language that it is announced in, unless the server has set one. */
    language: text().notNull(),
    plan: json().$type<TournamentPlan>().notNull(),
    /** It keeps its time of day here, through changes of the clocks. */
    timeZone: text().notNull(),
    startsAt: moment().notNull(),
    opensAt: moment().notNull(),
  },
  (table) => [index().on(table.opensAt)],
);
