import { sql } from 'drizzle-orm';
import { boolean, customType, index, integer, json, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Pace } from '../../engine/arena/pace.js';
import type { Status } from '../../engine/combat/effects.js';
import type { Kit } from '../../engine/combat/state.js';
import type { MatchKind, Step } from '../../engine/matches/match.js';
import { identity, moment, rowId } from './columns.js';
import { playerId } from './players.js';

/** A message that shows something, and the two ways to edit it later. */
export interface Board {
  channelId: string;
  messageId: string;
  /** The interaction that last showed it. Its token serves for 15 minutes; after that only the channel route does. */
  token: string;
  tokenAtMs: number;
  /** It is a follow-up to that interaction, not its first answer. */
  isFollowUp?: boolean;
  /** The tags of the languages that it is drawn in, alone and in company. English when left out. */
  languages?: { player: string; server: string };
}

/** The kits and statuses of a match's fight. They are most of its state and seldom change, so they are stored apart. */
export interface Lineup {
  kits: Kit[];
  statuses: Status[];
}

/** A match's state without its lineup. */
export type StoredState = object;

const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

export const matches = pgTable(
  'matches',
  {
    id: identity(),
    kind: text().$type<MatchKind>().notNull(),
    /** `null` in a direct message. */
    guildId: text(),
    /** The version of the shape of `state` and `lineup`. */
    format: integer().notNull(),
    // Not `jsonb`: state is only ever read and written whole, and converting it would cost more than the move.
    state: json().$type<StoredState>().notNull(),
    lineup: json().$type<Lineup>().notNull(),
    /** A finished match's state, lineup and steps, compressed. The two columns are then empty, and the steps gone. */
    packed: bytes(),
    seed: text().notNull(),
    rollCount: integer().notNull(),
    turn: integer().notNull().default(1),
    /** Goes up with every write, which is checked against it. */
    version: integer().notNull().default(0),
    pace: text().$type<Pace>().notNull().default('live'),
    /** The server's turn clock when the match began, or a slow duel's day. */
    clockMs: integer().notNull(),
    /** `null` once the match is over. */
    deadline: moment(),
    boards: json().$type<Board[]>().notNull(),
    createdAt: moment().notNull(),
    endedAt: moment(),
  },
  (table) => [
    index().on(table.deadline).where(sql`${table.deadline} is not null`),
    index().on(table.endedAt).where(sql`${table.endedAt} is not null`),
    index('matches_to_pack').on(table.id).where(sql`${table.endedAt} is not null and ${table.packed} is null`),
  ],
);

export const matchId = () =>
  rowId()
    .notNull()
    .references(() => matches.id, { onDelete: 'cascade' });

export const seats = pgTable(
  'seats',
  {
    matchId: matchId(),
    seat: integer().notNull(),
    playerId: playerId('set null'),
    isOpen: boolean().notNull().default(true),
    /** It is in a slow duel, so its player is free to take another. The next two are kept for such seats only. */
    isSlow: boolean().notNull().default(false),
    /** Where its player is called. */
    channelId: text(),
    movedAt: moment(),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.seat] }),
    uniqueIndex('one_open_match_a_player').on(table.playerId).where(sql`${table.isOpen} and not ${table.isSlow}`),
    index('slow_duels_of_a_player').on(table.playerId).where(sql`${table.isOpen} and ${table.isSlow}`),
    index('seats_of_a_player').on(table.playerId, table.matchId),
  ],
);

/** A match's record: what was done, what was rolled and what happened, until it is packed. Play never reads it. */
export const steps = pgTable(
  'steps',
  { matchId: matchId(), version: integer().notNull(), step: json().$type<Step>().notNull() },
  (table) => [primaryKey({ columns: [table.matchId, table.version] })],
);

/** Interactions that have taken effect, since Discord may deliver one twice. */
export const receipts = pgTable('receipts', { id: text().primaryKey(), at: moment().notNull() }, (table) => [
  index().on(table.at),
]);

/** When each shard was last known to be serving players. A gap is downtime, which deadlines make up for. */
export const pulses = pgTable('pulses', {
  shard: integer().primaryKey(),
  at: moment().notNull(),
  /** Downtime that slow duels have yet to be given. */
  owedMs: integer().notNull().default(0),
});
