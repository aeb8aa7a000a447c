import { json, pgTable } from 'drizzle-orm/pg-core';
import { playerId } from './players.js';

/** The events that a player has met in quests, the latest last, so that the others can come first. */
export const seenEvents = pgTable('seen_events', {
  playerId: playerId('cascade').primaryKey(),
  eventIds: json().$type<string[]>().notNull(),
});
