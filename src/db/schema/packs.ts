import { integer, json, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { PackCounts } from '../../engine/packs.js';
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
