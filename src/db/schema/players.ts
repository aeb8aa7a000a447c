import { sql } from 'drizzle-orm';
import { check, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Slot } from '../../engine/character/class.js';
import type { BaseStats } from '../../engine/character/hero.js';
import type { TraitLevels } from '../../engine/character/traits.js';
import type { Forged } from '../../engine/forge/perks.js';
import type { Deeds } from '../../engine/goals/achievements.js';
import type { BountyBook } from '../../engine/goals/bounties.js';
import type { Preferences } from '../../engine/preferences.js';
import { identity, moment, rowId } from './columns.js';

/** A Discord user. Locking this row guards all their characters, items and gold, and taking a seat. */
export const players = pgTable('players', {
  id: text().primaryKey(),
  activeCharacterId: rowId(),
  deeds: jsonb().$type<Deeds>().notNull().default({}),
  /** For each monster met, how many have been defeated. */
  bestiary: jsonb().$type<Record<string, number>>().notNull().default({}),
  bounties: jsonb().$type<BountyBook>().notNull().default({}),
  /** Only what differs from the defaults. No lock guards them. */
  preferences: jsonb().$type<Partial<Preferences>>().notNull().default({}),
  /** Goes up whenever the row is locked, so while it stays the same, nothing that the lock guards has changed. */
  version: integer().notNull().default(0),
  createdAt: moment().notNull(),
});

/** Every column that holds a user's id is a reference to `players`, which is how privacy finds them all. */
export const playerId = (onDelete: 'cascade' | 'set null') => text().references(() => players.id, { onDelete });

export const characters = pgTable(
  'characters',
  {
    id: identity(),
    playerId: playerId('cascade').notNull(),
    name: text().notNull(),
    searchName: text().notNull(),
    /** As an id: see `engine/character/titles.ts`. */
    title: text(),
    /** Titles won by this character; those from achievements belong to the player. */
    titles: jsonb().$type<string[]>().notNull().default([]),
    classId: text().notNull(),
    level: integer().notNull().default(1),
    experience: integer().notNull().default(0),
    gold: rowId().notNull().default(0),
    custom: jsonb().$type<Partial<BaseStats>>(),
    training: jsonb().$type<TraitLevels>().notNull().default({}),
    slots: jsonb().$type<Slot[]>().notNull(),
    weaponId: text(),
    armorId: text(),
    upgrades: jsonb().$type<string[]>().notNull().default([]),
    scrap: integer().notNull().default(0),
    forged: jsonb().$type<Forged>().notNull().default({}),
    tableDamage: integer().notNull().default(0),
    enemiesDefeated: integer().notNull().default(0),
    /** Goes up with every change. A button that spends or grants carries it, so a double click acts once. */
    version: integer().notNull().default(0),
    createdAt: moment().notNull(),
  },
  (table) => [
    index().on(table.playerId),
    // Lets a large server be ranked without reading its characters' rows.
    index('scores_of_a_player')
      .on(table.playerId, table.experience, table.enemiesDefeated)
      .where(sql`${table.custom} is null`),
    check('gold_is_not_negative', sql`${table.gold} >= 0`),
    check('scrap_is_not_negative', sql`${table.scrap} >= 0`),
  ],
);

/** Everything a character owns, equipped or not. */
export const inventory = pgTable(
  'inventory',
  {
    characterId: rowId()
      .notNull()
      .references(() => characters.id, { onDelete: 'cascade' }),
    itemId: text().notNull(),
    count: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.characterId, table.itemId] }),
    check('count_is_positive', sql`${table.count} > 0`),
  ],
);

/** The collection: every item that a player's standard characters have ever owned. */
export const collected = pgTable(
  'collected',
  { playerId: playerId('cascade').notNull(), itemId: text().notNull() },
  (table) => [primaryKey({ columns: [table.playerId, table.itemId] })],
);

export type GoldReason =
  | 'victory'
  | 'quest'
  | 'podium'
  | 'descent'
  | 'raid'
  | 'bounty'
  | 'reforging'
  | 'purchase'
  | 'sale'
  | 'overflow-sale'
  | 'wager-held'
  | 'wager-won'
  | 'wager-returned';

/** Every change of gold. Entries outlive their character, so that wagers still add up. */
export const ledger = pgTable(
  'ledger',
  {
    id: identity(),
    characterId: rowId().references(() => characters.id, { onDelete: 'set null' }),
    amount: rowId().notNull(),
    reason: text().$type<GoldReason>().notNull(),
    matchId: rowId(),
    at: moment().notNull(),
  },
  (table) => [index().on(table.characterId)],
);
