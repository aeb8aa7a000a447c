import { boolean, index, integer, json, pgTable, text } from 'drizzle-orm/pg-core';
import type { Audience } from '../../engine/challenge/offer.js';
import type { Attempt, Trial } from '../../engine/challenge/trial.js';
import type { Commitment } from '../../engine/scene/entry.js';
import { identity, moment, rowId } from './columns.js';
import type { Board } from './matches.js';
import { playerId } from './players.js';
import { sceneId } from './scenes.js';

const result = () => json().$type<Omit<Attempt, 'trial'>>();

/** A challenge that a player has set. If it is for one player, only its buttons say for whom, until they roll. */
export const offers = pgTable(
  'offers',
  {
    id: identity(),
    authorId: playerId('cascade').notNull(),
    guildId: text(),
    sceneId: sceneId(),
    trial: json().$type<Trial>().notNull(),
    audience: text().$type<Audience>().notNull().default('one'),
    isSecret: boolean().notNull().default(false),
    /** A draft waits for its form. */
    stage: text().$type<'draft' | 'open' | 'settled'>().notNull().default('open'),
    rollerId: playerId('cascade'),
    /** Kept so that a second press shows the same dice. */
    result: result(),
    commitments: json().$type<Commitment[]>().notNull().default([]),
    version: integer().notNull().default(0),
    board: json().$type<Board>(),
    expiresAt: moment().notNull(),
  },
  (table) => [index().on(table.expiresAt), index().on(table.authorId)],
);

/** The rollers of a group check or a contest, or the helpers of one player. */
export const offerParts = pgTable(
  'offer_parts',
  {
    id: identity(),
    offerId: rowId()
      .notNull()
      .references(() => offers.id, { onDelete: 'cascade' }),
    /** A hash of the offer and the user, so that the id of someone who has never played is not stored. */
    ticket: text().notNull(),
    playerId: playerId('cascade'),
    result: result(),
  },
  (table) => [index().on(table.offerId), index().on(table.playerId)],
);
