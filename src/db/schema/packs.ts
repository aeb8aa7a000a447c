import { bigint, integer, json, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Difficulty, PackCounts } from '../../engine/packs.js';
import { identity, moment } from './columns.js';

/** A server's own content. A row never changes: a replaced pack gets a new id, so ids tell whether a cache is current. */
export const packs = pgTable(
  'packs',
  {
    id: identity(),
    guildId: text().notNull(),
    name: text().notNull(),
    /** As its author wrote it, without defaults, so that a later release reads it with its own. */
    content: json().$type<Record<string, unknown>>().notNull(),
    counts: json().$type<PackCounts>().notNull(),
    sizeBytes: integer().notNull(),
    importedAt: moment().notNull(),
  },
  (table) => [uniqueIndex().on(table.guildId, table.name)],
);

/** A file that would replace a pack, while its sender is asked. A server has one at most, and it goes with that pack. */
export const packDrafts = pgTable('pack_drafts', {
  id: identity(),
  guildId: text().notNull().unique(),
  replacesId: bigint({ mode: 'number' })
    .notNull()
    .unique()
    .references(() => packs.id, { onDelete: 'cascade' }),
  content: json().$type<Record<string, unknown>>().notNull(),
  counts: json().$type<PackCounts>().notNull(),
  sizeBytes: integer().notNull(),
  difficulties: json().$type<Difficulty[]>().notNull(),
});
