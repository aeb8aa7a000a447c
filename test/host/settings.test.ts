import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';
import { loadSettings, parseSettings, SETTING_NAMES } from '../../src/host/settings.js';
import { packagePath } from '../../src/package-root.js';
import { scratchFolder } from '../support/processes.js';

test('nothing set means the embedded database, Discord itself and five interactions a second', () => {
  expect(parseSettings({})).toMatchObject({
    token: undefined,
    database: { dataDir: resolve('data') },
    apiUrl: 'https://discord.com/api',
    ratePerSecond: 5,
    shards: undefined,
    metrics: undefined,
    production: false,
  });
});

test('an empty variable counts as unset', () => {
  expect(parseSettings(Object.fromEntries(SETTING_NAMES.map((name) => [name, ' '])))).toEqual(parseSettings({}));
});

test('the environment wins over .env, but an empty variable does not hide it', () => {
  const file = join(scratchFolder(), '.env');
  writeFileSync(file, 'DATABASE_URL=postgres://db/game\nLOG_LEVEL=warn\n');
  expect(loadSettings({ DATABASE_URL: '', LOG_LEVEL: 'debug' }, file)).toMatchObject({
    database: { url: 'postgres://db/game' },
    logLevel: 'debug',
  });
});

test.each([
  ['pgbouncer=true&connection_limit=1', '?prepare=false&max=1'],
  ['schema=public&pool_timeout=20', ''],
  ['sslmode=no-verify', '?sslmode=require'],
  ['sslmode=require&channel_binding=require&supa=base-pooler.x', '?sslmode=require&channel_binding=require'],
  ['DateStyle=German&max=20&prepare=false', '?max=20&prepare=false'],
])('a database URL with ?%s reaches the driver with "%s"', (given, passed) => {
  const address = 'postgres://u:p%3F@db:6543/game';
  expect(parseSettings({ DATABASE_URL: `${address}?${given}` }).database).toEqual({ url: address + passed });
});

test.each([
  [{ DISCORD_TOKEN: 'Bot abc.def.g-h_i ' }, { token: 'abc.def.g-h_i' }],
  [{ DATABASE_URL: 'postgresql://u:p%23@db/x' }, { database: { url: 'postgresql://u:p%23@db/x' } }],
  [{ DISCORD_API_URL: 'http://127.0.0.1:8/api/' }, { apiUrl: 'http://127.0.0.1:8/api' }],
  [{ SHARD_COUNT: '3' }, { shards: { ids: [0, 1, 2], count: 3 } }],
  [{ SHARD_IDS: '0-2, 7,2', SHARD_COUNT: '8' }, { shards: { ids: [0, 1, 2, 7], count: 8 } }],
  [{ RATE_LIMIT_PER_SECOND: '0' }, { ratePerSecond: 0 }],
  [{ METRICS_PORT: '9464' }, { metrics: { host: '127.0.0.1', port: 9464 } }],
  [{ LOG_LEVEL: 'DEBUG' }, { logLevel: 'debug' }],
])('%j is understood', (environment, settings) => {
  expect(parseSettings(environment)).toMatchObject(settings);
});

test.each([
  ['DISCORD_TOKEN', '<your token here>'],
  ['DATABASE_URL', 'mysql://u:hunter2@db/x'],
  ['DATABASE_URL', 'postgres://u:hunter2'],
  ['DATABASE_URL', 'postgres://u:12#hunter2@db/x'],
  ...['max=abc', 'max=0', 'connection_limit=', 'schema=game', 'sslmode=hunter2', 'prepare=no', 'idle_timeout=soon'].map(
    (option) => ['DATABASE_URL', `postgres://u:hunter2@db/x?${option}`],
  ),
  ['DISCORD_API_URL', 'discord.com/hunter2'],
  ['DISCORD_API_URL', 'http://127.0.0.1/api/v10'],
  ['SHARD_IDS', '3-1'],
  ['SHARD_IDS', '0-99999999999'],
  ['SHARD_IDS', '0'],
  ['SHARD_COUNT', '0'],
  ['RATE_LIMIT_PER_SECOND', '-1'],
  ['METRICS_PORT', '65536'],
  ['METRICS_HOST', 'everywhere'],
  ['PLAYGROUND_PORT', '1e3'],
  ['LOG_LEVEL', 'loud'],
  ['PRIVACY_URL', 'javascript:alert(1)'],
  ['SUPPORT_URL', `https://example.com/${'a'.repeat(500)}`],
])('%s=%s gets one sentence that names the setting and keeps the value to itself', (name, value) => {
  const parsing = () => parseSettings({ [name]: value });
  expect(parsing).toThrow(new RegExp(`^${name} [^\\n]+\\.$`));
  expect(parsing).not.toThrow(/hunter2/);
});

test('a shard must be below the count', () => {
  expect(() => parseSettings({ SHARD_IDS: '2', SHARD_COUNT: '2' })).toThrow('from 0 to 1');
});

test('.env.example and the hosting page cover every setting, and the examples are valid', () => {
  const example = parse(readFileSync(packagePath('.env.example'), 'utf8').replace(/^# (?=[A-Z_]+=)/gm, ''));
  expect(Object.keys(example)).toEqual(expect.arrayContaining(SETTING_NAMES));
  expect(parseSettings(example).shards).toEqual({ ids: [0, 1, 2, 3], count: 8 });
  const page = readFileSync(packagePath('docs/hosting.md'), 'utf8');
  expect(SETTING_NAMES.filter((name) => !page.includes(`\n| \`${name}\` `))).toEqual([]);
});
