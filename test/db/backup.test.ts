import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { restoreBackup } from '../../src/db/backup/restore.js';
import { writeBackup } from '../../src/db/backup/write.js';
import { queryRows } from '../../src/db/database.js';
import { openEmbeddedTestDatabase, openTestDatabase, type TestDatabase } from '../support/database.js';
import { scratchFolder } from '../support/processes.js';
import { contents, first, install, populate, second } from './two-releases.js';

const HEROES = 1200;

// On a server, this is the move from the embedded database to PostgreSQL.
let source: TestDatabase;
let target: TestDatabase;
let file: string;

beforeAll(async () => {
  [source, target] = [await openEmbeddedTestDatabase(), await openTestDatabase()];
  await install(source.db, first);
  await populate(source.db, HEROES);
});
afterAll(() => Promise.all([source.close(), target.close()]));
let firstBackup: Buffer | undefined;
beforeEach(async () => {
  file = join(scratchFolder(), 'backup.jsonl.gz');
  if (firstBackup) writeFileSync(file, firstBackup);
  else await writeBackup(source.db, file, { release: first });
  firstBackup ??= readFileSync(file);
  await install(target.db, first);
});

const restore = (options = {}) => restoreBackup(target.db, file, { release: first, replace: true, ...options });

test('every value, key and sequence survives, there and back again', async () => {
  const original = await contents(source.db, first);
  expect(original.heroes).toHaveLength(HEROES);
  await restore();
  expect(await contents(target.db, first)).toEqual(original);

  await writeBackup(target.db, file, { release: first });
  await restoreBackup(source.db, file, { release: first, replace: true });
  expect(await contents(source.db, first)).toEqual(original);

  const next = sql`insert into heroes default values returning id::int, nextval('tickets')::int as ticket`;
  expect(await queryRows(target.db, next)).toEqual([{ id: HEROES + 1, ticket: 3 }]);
  await expect(target.db.execute(sql`update clans set chief = -1`)).rejects.toMatchObject({ cause: { code: '23503' } });
});

test('a later release restores it and migrates the rows', async () => {
  await install(target.db, second);
  await restore({ release: second });
  const coins = await queryRows(target.db, sql`select coins::text from heroes where id = 1`);
  expect(coins).toEqual([{ coins: '9223372036854775806' }]);
  expect((await contents(target.db, second)).pets).toEqual([]);
});

test('an earlier release refuses it', async () => {
  await install(target.db, second);
  await writeBackup(target.db, file, { release: second });
  await expect(restoreBackup(source.db, file, { release: first, replace: true })).rejects.toThrow('newer Dicehold');
});

test('a backup that fails leaves the earlier file as it was', async () => {
  const earlier = readFileSync(file);
  await expect(writeBackup(source.db, file, { release: second })).rejects.toThrow('older Dicehold');
  expect(readFileSync(file)).toEqual(earlier);
  expect(readdirSync(dirname(file))).toHaveLength(1);
});

test.skipIf(process.platform === 'win32')('only its owner can read a backup', async () => {
  await writeBackup(source.db, file, { release: first });
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("tables that are not Dicehold's are left alone", async () => {
  await target.db.execute(sql`create table notes as select 'mine'::text as note`);
  await restore();
  expect(await queryRows(target.db, sql`select note from notes`)).toEqual([{ note: 'mine' }]);
});

test('progress counts up to the total', async () => {
  const [written, restored] = [[], []];
  await writeBackup(source.db, file, { release: first, onProgress: (...report) => written.push(report) });
  await restore({ onProgress: (...report) => restored.push(report) });
  expect(written).toEqual([1, 501, 1001, HEROES + 1].map((done) => [done, HEROES + 1]));
  expect(restored.at(-1)).toEqual([HEROES + 1, HEROES + 1]);
});

describe('a refused restore changes nothing', () => {
  const edited = (edit: (lines: string[]) => string[]) => (bytes: Buffer) =>
    gzipSync(edit(gunzipSync(bytes).toString().split('\n')).join('\n'));
  const replaced = (text: string, by: string) => edited((lines) => lines.map((line) => line.replace(text, by)));

  test.each([
    ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2), 'cut short'],
    ['one byte short', (bytes) => bytes.subarray(0, -1), 'cut short'],
    ['with a flipped bit', (bytes) => bytes.with(9000, bytes[9000] ^ 1), 'damaged'],
    ['without its last line', edited((lines) => lines.toSpliced(-2, 1)), 'cut short'],
    ['without one row', edited((lines) => lines.toSpliced(50, 1)), 'cut short'],
    ['with a key that leads nowhere', replaced('["1","1"]', '["1","-5"]'), 'damaged'],
    ['with an unknown column', replaced('"luck"', '"fate"'), 'heroes.fate'],
    ['of a later format', replaced('"format":1', '"format":2'), 'newer Dicehold'],
    ['of something else', () => gzipSync('{"hello":1}\n'), 'not a Dicehold backup'],
    ['of plain text', () => 'hello', 'not a Dicehold backup'],
    ['that is empty', () => '', /cut short|not a Dicehold backup/],
  ])('a file %s', async (_what, spoil, complaint) => {
    await populate(target.db, 3);
    const before = await contents(target.db, first);
    writeFileSync(file, spoil(readFileSync(file)));
    await expect(restore()).rejects.toThrow(complaint);
    expect(await contents(target.db, first)).toEqual(before);
  });

  test('a database that holds a game, unless told', async () => {
    await populate(target.db, 3);
    await expect(restore({ replace: false })).rejects.toThrow('--force');
    expect((await contents(target.db, first)).heroes).toHaveLength(3);
  });
});
