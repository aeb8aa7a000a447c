import { index, json, pgTable } from 'drizzle-orm/pg-core';
import type { Attempt, Trial } from '../../engine/challenge/trial.js';
import { identity, moment } from './columns.js';
import { playerId } from './players.js';

/** A challenge offered to a player. Only its buttons say to whom, so nothing is kept about someone who ignores it. */
export const offers = pgTable(
  'offers',
  {
    id: identity(),
    authorId: playerId('cascade').notNull(),
    trial: json().$type<Trial>().notNull(),
    rollerId: playerId('cascade'),
    /** Kept so that a second press shows the same dice. */
    result: json().$type<Omit<Attempt, 'trial'>>(),
    expiresAt: moment().notNull(),
  },
  (table) => [index().on(table.expiresAt), index().on(table.authorId)],
);
