import { getTableConfig, type PgColumn, type PgTable } from 'drizzle-orm/pg-core';
import * as schema from './schema/index.js';

export const TABLES: PgTable[] = Object.values(schema);

/** The columns of `table` that refer to a row of `target`. */
export function columnsReferringTo(table: PgTable, target: PgTable): PgColumn[] {
  return getTableConfig(table)
    .foreignKeys.map((key) => key.reference())
    .flatMap(({ foreignTable, columns }) => (foreignTable === target ? columns : []));
}
