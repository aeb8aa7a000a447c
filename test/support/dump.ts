import { getTableName } from 'drizzle-orm';
import { TABLES } from '../../src/db/tables.js';

/** Every row of every table, by the table's name. */
export async function allRows(db) {
  const tables = {};
  for (const table of TABLES) tables[getTableName(table)] = await db.select().from(table);
  return tables;
}

export const dumpDatabase = async (db) => JSON.stringify(await allRows(db));
