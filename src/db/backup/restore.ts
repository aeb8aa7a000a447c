import { type SQL, sql } from 'drizzle-orm';
import type { Database } from '../database.js';
import { driverMessage, errorCode } from '../errors.js';
import { migrate } from '../migrate.js';
import {
  countRows,
  declaredIn,
  foreignKeys,
  type Release,
  storedColumns,
  thisRelease,
  usePortableSettings,
} from './catalog.js';
import { BackupError, type BackupHeader, type OnProgress } from './format.js';
import { madeByNewer, readHeader, readParts } from './read.js';

export interface RestoreOptions {
  /** Whether a game that is already in the database may be replaced. */
  replace?: boolean;
  onProgress?: OnProgress;
  release?: Release;
}

const nameList = (names: string[]) =>
  sql.join(
    names.map((name) => sql.identifier(name)),
    sql`, `,
  );

async function dropEverything(tx: Database, release: Release): Promise<void> {
  const { tables, enums, sequences } = declaredIn(release);
  await tx.execute(sql`drop table ${nameList(tables)} cascade`);
  if (enums.length > 0) await tx.execute(sql`drop type ${nameList(enums)}`);
  if (sequences.length > 0) await tx.execute(sql`drop sequence ${nameList(sequences)}`);
  await tx.execute(sql`delete from drizzle.__drizzle_migrations`);
}

/** Returns the statement that inserts a JSON array of rows. */
async function prepareInsert(tx: Database, table: string, columns: string[]): Promise<(json: string) => SQL> {
  const types = new Map((await storedColumns(tx, table)).map(({ name, type }) => [name, type]));
  const values = columns.map((column, index) => {
    if (!types.has(column)) throw new BackupError(`The backup holds ${table}.${column}, which Dicehold does not have.`);
    return `(cells->>${index})::${types.get(column)}`;
  });
  return (json) => sql`insert into ${sql.identifier(table)} (${nameList(columns)}) overriding system value
    select ${sql.raw(values.join(', '))} from jsonb_array_elements(${json}::text::jsonb) as cells`;
}

/**
 * No order of tables satisfies foreign keys that form a circle, so each table's are taken off while it is filled.
 * Returns the statements that put them back, which checks every row.
 */
async function liftForeignKeys(tx: Database, table: string): Promise<SQL[]> {
  const alter = sql`alter table ${sql.identifier(table)}`;
  const keys = await foreignKeys(tx, table);
  for (const { name } of keys) await tx.execute(sql`${alter} drop constraint ${sql.identifier(name)}`);
  return keys.map(
    ({ name, definition }) => sql`${alter} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`,
  );
}

async function load(tx: Database, path: string, onRows: (rowsDone: number) => void): Promise<void> {
  const afterwards: SQL[] = [];
  let insert: ((json: string) => SQL) | undefined;
  let rowsDone = 0;
  for await (const part of readParts(path)) {
    if (part.kind === 'table') {
      insert = await prepareInsert(tx, part.table, part.columns);
      afterwards.push(...(await liftForeignKeys(tx, part.table)), sql`analyze ${sql.identifier(part.table)}`);
      // A migration may have put rows in, and the backup holds those too.
      await tx.execute(sql`delete from ${sql.identifier(part.table)}`);
    } else if (part.kind === 'rows') {
      if (!insert) throw new BackupError(`${path} holds rows that belong to no table.`);
      await tx.execute(insert(part.json));
      rowsDone += part.count;
      onRows(rowsDone);
    } else {
      for (const [name, value] of Object.entries(part.sequences)) {
        afterwards.push(sql`select setval(${name}::text::regclass, ${value}::text::bigint)`);
      }
    }
  }
  for (const statement of afterwards) await tx.execute(statement);
}

/**
 * Puts a backup into a migrated database, all or nothing. The tables are rebuilt as they were when it was made, filled,
 * and then migrated, so an old backup goes through the same upgrade as an old database.
 */
export async function restoreBackup(db: Database, path: string, options: RestoreOptions = {}): Promise<BackupHeader> {
  const { replace, onProgress, release = thisRelease() } = options;
  const header = await readHeader(path);
  const madeAt = release.migrations.findIndex(({ folderMillis }) => folderMillis === header.migration);
  if (madeAt < 0) throw madeByNewer(path);

  try {
    await db.transaction(async (tx) => {
      await usePortableSettings(tx);
      await tx.execute(sql`lock table ${nameList(declaredIn(release).tables)}`);
      if (!replace && (await countRows(tx, release)) > 0) {
        throw new BackupError('The database already holds a game: add --force to replace it with the backup.');
      }
      await dropEverything(tx, release);
      await migrate(tx, release.migrations.slice(0, madeAt + 1));
      await load(tx, path, (rowsDone) => onProgress?.(rowsDone, header.rows));
      await migrate(tx, release.migrations);
    });
  } catch (error) {
    // SQLSTATE classes 22 and 23: a value or a row that the tables refuse.
    if (!/^2[23]...$/.test(errorCode(error) ?? '')) throw error;
    throw new BackupError(`${path} is damaged (${driverMessage(error)}): use another backup.`);
  }
  return header;
}
