import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { type Database, queryRows } from '../database.js';
import { pendingMigrations } from '../migrate.js';
import { countRows, declaredIn, type Release, storedColumns, thisRelease, usePortableSettings } from './catalog.js';
import { BACKUP_FORMAT, BackupError, type BackupHeader, type OnProgress } from './format.js';

const ROWS_PER_FETCH = 500;

const line = (value: object) => `${JSON.stringify(value)}\n`;

/** The table's rows as finished lines, a batch at a time. */
async function* rowLines(tx: Database, table: string, columns: string[]): AsyncGenerator<string[]> {
  const values = sql.join(
    columns.map((column) => sql`${sql.identifier(column)}::text`),
    sql`, `,
  );
  await tx.execute(
    sql`declare backup no scroll cursor for select to_json(array[${values}])::text as line from ${sql.identifier(table)}`,
  );
  for (;;) {
    const rows = await queryRows<{ line: string }>(tx, sql.raw(`fetch ${ROWS_PER_FETCH} from backup`));
    if (rows.length === 0) break;
    yield rows.map((row) => `${row.line}\n`);
  }
  await tx.execute(sql`close backup`);
}

async function sequenceValues(tx: Database, names: string[]): Promise<Record<string, string>> {
  const values: Record<string, string> = {};
  for (const name of names) {
    const query = sql`select pg_sequence_last_value(${name}::text::regclass)::text as value`;
    const [row] = await queryRows<{ value: string | null }>(tx, query);
    if (row?.value) values[name] = row.value;
  }
  return values;
}

async function* backupText(tx: Database, release: Release, header: BackupHeader, onProgress?: OnProgress) {
  yield line(header);
  const { tables, sequences } = declaredIn(release);
  let rows = 0;
  for (const table of tables) {
    const stored = await storedColumns(tx, table);
    const columns = stored.map((column) => column.name);
    sequences.push(...stored.flatMap((column) => column.sequence ?? []));
    yield line({ table, columns });
    for await (const lines of rowLines(tx, table, columns)) {
      yield lines.join('');
      rows += lines.length;
      onProgress?.(rows, header.rows);
    }
  }
  yield line({ end: true, rows, sequences: await sequenceValues(tx, sequences) });
}

async function describe(tx: Database, release: Release): Promise<BackupHeader> {
  const pending = await pendingMigrations(tx, release.migrations);
  if (pending.length === release.migrations.length) throw new BackupError('This database holds no game to back up.');
  if (pending.length > 0) {
    throw new BackupError(
      'This database is from an older Dicehold: back it up with that release, or start this one first.',
    );
  }
  const migration = Math.max(...release.migrations.map(({ folderMillis }) => folderMillis));
  const rows = await countRows(tx, release);
  return { dicehold: 'backup', format: BACKUP_FORMAT, migration, createdAt: new Date().toISOString(), rows };
}

/** Streams one moment of the database into a file, which appears only when it is whole and on disk. */
export async function writeBackup(
  db: Database,
  path: string,
  { onProgress, release = thisRelease() }: { onProgress?: OnProgress; release?: Release } = {},
): Promise<BackupHeader> {
  const draft = `${path}.draft`;
  const file = await open(draft, 'w', 0o600);
  try {
    const header = await db.transaction(
      async (tx) => {
        await usePortableSettings(tx);
        const header = await describe(tx, release);
        await pipeline(backupText(tx, release, header, onProgress), createGzip(), createWriteStream(draft));
        return header;
      },
      { isolationLevel: 'repeatable read', accessMode: 'read only' },
    );
    await file.sync();
    await file.close();
    await rename(draft, path);
    return header;
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}
