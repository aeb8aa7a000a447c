import { sql } from 'drizzle-orm';
import { boolean, index, integer, json, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Roll } from '../../engine/dice.js';
import type { FightEnding } from '../../engine/matches/fight-match.js';
import type { Happening } from '../../engine/scene/entry.js';
import type { Condition, Extra } from '../../engine/scene/figure.js';
import { identity, moment, rowId } from './columns.js';
import type { Board } from './matches.js';
import { characters, playerId } from './players.js';

/** Locking this row guards its figures and its log. It comes before an offer, a match or a player. */
export const scenes = pgTable(
  'scenes',
  {
    id: identity(),
    guildId: text().notNull(),
    channelId: text().notNull(),
    masterId: playerId('set null'),
    seed: text().notNull(),
    rollCount: integer().notNull().default(0),
    entryCount: integer().notNull().default(0),
    round: integer().notNull().default(1),
    /** The figure whose turn it is. */
    turnOf: rowId().notNull().default(0),
    /** Goes up whenever the scene is offered or handed over, so that only the latest offer can be accepted. */
    handovers: integer().notNull().default(0),
    version: integer().notNull().default(0),
    board: json().$type<Board>(),
    /** When an idle scene ends, or an ended one is deleted. */
    expiresAt: moment().notNull(),
    endedAt: moment(),
  },
  (table) => [
    uniqueIndex('one_open_scene_a_channel').on(table.channelId).where(sql`${table.endedAt} is null`),
    index('scenes_of_a_channel').on(table.channelId, table.id),
    index().on(table.masterId),
    index().on(table.expiresAt),
  ],
);

export const sceneId = () => rowId().references(() => scenes.id, { onDelete: 'cascade' });

/** Whoever is or was in a scene. A player's name and health are read from their character while there is one. */
export const figures = pgTable(
  'figures',
  {
    id: identity(),
    sceneId: sceneId().notNull(),
    playerId: playerId('cascade'),
    characterId: rowId().references(() => characters.id, { onDelete: 'set null' }),
    name: text().notNull(),
    extra: json().$type<Extra>(),
    damage: integer().notNull().default(0),
    conditions: json().$type<Condition[]>().notNull().default([]),
    hasLeft: boolean().notNull().default(false),
  },
  (table) => [index().on(table.sceneId), index().on(table.playerId), index().on(table.characterId)],
);

export const sceneEntries = pgTable(
  'scene_entries',
  {
    id: identity(),
    sceneId: sceneId().notNull(),
    /** Who wrote `words`. */
    authorId: playerId('set null'),
    happening: json().$type<Happening>().notNull(),
    words: text(),
    isSecret: boolean().notNull(),
    firstRoll: integer().notNull(),
    rolls: json().$type<Roll[]>().notNull(),
    /** A fight's match, which writes its ending here. */
    matchId: rowId(),
    ending: text().$type<FightEnding>(),
  },
  (table) => [
    index().on(table.sceneId, table.id),
    index().on(table.authorId),
    index().on(table.matchId).where(sql`${table.matchId} is not null`),
  ],
);
