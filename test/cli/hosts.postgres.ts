import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { sql } from 'drizzle-orm';
import postgres from 'postgres';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { freePort, serverUser } from '#scripts/postgres-server.js';
import { openDatabase } from '../../src/db/connect.js';
import { queryRows } from '../../src/db/database.js';
import { isBotConnected } from '../../src/db/other-bots.js';
import { players, pulses } from '../../src/db/schema/index.js';
import { parseSettings } from '../../src/host/settings.js';
import { scratchFolder } from '../support/processes.js';
import { doctor } from './run-cli.js';

// PostgreSQL as hosts hand it out.

const serverUrl = process.env.TEST_DATABASE_URL;
const admin = postgres(serverUrl, { max: 1 });
afterAll(() => admin.end());

async function createDatabase(options = '', setting = '') {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await admin.unsafe(`create database ${name} ${options}`);
  if (setting) await admin.unsafe(`alter database ${name} set ${setting}`);
  onTestFinished(async () => void (await admin.unsafe(`drop database ${name} with (force)`)));
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

async function open(DATABASE_URL: string, options = {}) {
  const database = await openDatabase(parseSettings({ DATABASE_URL }).database, options);
  onTestFinished(database.close);
  return database;
}

async function expectRefused(DATABASE_URL: string, words: string) {
  expect(await doctor({ DATABASE_URL })).toMatchObject({ code: 1, stdout: expect.stringContaining(words) });
  await expect(open(DATABASE_URL)).rejects.toThrow(words);
}

async function behindPgBouncer(url: string): Promise<string> {
  const { port: serverPort, username, password } = new URL(url);
  const [folder, port] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const settings = `[databases]\n* = host=127.0.0.1 port=${serverPort} user=${username} password=${password}
[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const pooler = spawn('pgbouncer', ['pgbouncer.ini'], { ...serverUser(), cwd: folder, env });
  onTestFinished(() => void pooler.kill('SIGKILL'));
  let log = '';
  pooler.stderr.on('data', (text) => (log += text));
  await once(pooler, 'spawn');
  await vi.waitFor(() => expect(log).toContain('process up'), { timeout: 30_000 });
  return Object.assign(new URL(url), { port }).href;
}

test('a LATIN1 database is refused, though it can be opened for a backup', async () => {
  const url = await createDatabase("encoding 'LATIN1' locale 'C' template template0");
  await expectRefused(url, 'encoding is LATIN1');
  await open(url, { migrate: false });
});

test('a read-only database is refused', async () => {
  await expectRefused(await createDatabase('', 'default_transaction_read_only = on'), 'read-only');
});

test('a role that does not own the database is refused, before the tables are made and after', async () => {
  const username = `guest_${randomUUID().slice(0, 8)}`;
  await admin.unsafe(`create role ${username} login password 'guest'`);
  onTestFinished(async () => void (await admin.unsafe(`drop role ${username}`)));
  const url = await createDatabase();
  const asGuest = Object.assign(new URL(url), { username, password: 'guest' }).href;
  await expectRefused(asGuest, 'must own the database');
  await open(url);
  await expectRefused(asGuest, 'must own the database');
});

test.each(['directly', 'through PgBouncer'])('moments are read rightly under another date style, %s', async (way) => {
  const url = await createDatabase('', "datestyle = 'SQL, DMY'");
  const { db } = await open(way === 'directly' ? url : await behindPgBouncer(url));
  const createdAt = new Date('2030-02-01T03:04:05.678Z');
  expect(await db.insert(players).values({ id: '1', createdAt }).returning()).toMatchObject([{ createdAt }]);
});

test("a URL with another driver's options works", async () => {
  const DATABASE_URL = `${await createDatabase()}?pgbouncer=true&schema=public&connection_limit=1&pool_timeout=5`;
  expect(await (await open(DATABASE_URL)).db.$count(players)).toBe(0);
  expect((await doctor({ DATABASE_URL })).code).toBe(0);
});

test('behind PgBouncer nothing is prepared, with no option asked of the operator', async () => {
  const DATABASE_URL = await behindPgBouncer(await createDatabase());
  const { db } = await open(DATABASE_URL);
  const ask = (n: number) => db.$client.begin(async (tx) => (await tx`select ${n}::int as n`)[0].n);
  const numbers = [...Array(50).keys()];
  expect(await Promise.all(numbers.map(ask))).toEqual(numbers);
  expect(await queryRows(db, sql`select 1 from pg_prepared_statements`)).toEqual([]);
  expect(await doctor({ DATABASE_URL })).toMatchObject({ code: 0, stdout: expect.stringContaining('a pooler') });
});

test('behind PgBouncer a bot is known by its pulse, not by the sessions that it left', async () => {
  const url = await behindPgBouncer(await createDatabase());
  const [bot, { db, isPooled }] = [await open(url), await open(url, { patient: true })];
  await Promise.all([1, 2, 3].map(() => bot.db.execute(sql`select pg_sleep(0.05)`)));
  const pulse = async () => void (await bot.db.insert(pulses).values({ shard: 0, at: new Date() }));
  expect(await isBotConnected(db, isPooled, pulse)).toBe(true);
  await bot.close();
  expect(await isBotConnected(db, false)).toBe(true);
  expect(await isBotConnected(db, isPooled, async () => {})).toBe(false);
});
