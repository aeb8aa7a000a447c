import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { freePort } from '#scripts/postgres-server.js';
import { startTestDiscord, type TestDiscord } from '../support/player.js';
import {
  databaseSettings,
  dicehold,
  discordSettings,
  INVITE_LINK,
  LOOPBACK_URL,
  scratchFolder,
} from '../support/processes.js';

let discord: TestDiscord;
beforeEach(async () => {
  discord = await startTestDiscord();
});
afterEach(() => discord.close());

const liveSettings = async () => ({ ...discordSettings(discord), ...(await databaseSettings()) });
const unusedDatabaseUrl = async () => `postgres://dicehold:hunter2@127.0.0.1:${await freePort()}/dicehold`;

test('started from a .env, it plays, reports on itself, logs no secret, and finishes its work on SIGTERM', async () => {
  const settings = { ...(await liveSettings()), METRICS_PORT: '0', LOG_LEVEL: 'trace' };
  const folder = scratchFolder();
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\r\n`);
  // As Notepad saves it.
  writeFileSync(join(folder, '.env'), `\ufeff${lines.join('')}`);
  const bot = dicehold(['start'], { SHARD_COUNT: '', DATABASE_URL: '', DATA_DIR: '' }, folder);
  await bot.printed(INVITE_LINK);

  const ann = discord.player('Ann');
  await ann.run('/create class:warrior name:Thorin health:100');
  const monitor = LOOPBACK_URL.exec(await bot.printed(/Health and metrics: \S+/))[0];
  const statuses = ['healthz', 'readyz', 'other'].map(async (path) => (await fetch(`${monitor}/${path}`)).status);
  expect(await Promise.all(statuses)).toEqual([200, 200, 404]);
  const counted = /dicehold_interactions_total\{kind="command",name="create",outcome="ok"\} 1/;
  await discord.until(async () => counted.test(await (await fetch(`${monitor}/metrics`)).text()));

  if (!settings.DATABASE_URL) await bot.printed(/daily backup written/);

  // The 429 holds the answer back, so the signal finds it under way.
  discord.standIn.faults.next('429', { route: 'callback', times: 3 });
  const answer = ann.run('/status');
  await discord.until(() => discord.standIn.faults.injected[429] > 0);
  const { code, stderr } = await bot.stop('SIGTERM');
  expect((await answer).plain).toContain('Thorin: 100/100 HP');
  expect(code).toBe(0);

  const log = stderr.trim().split('\n');
  expect(log.map((line) => JSON.parse(line).msg)).toEqual(
    expect.arrayContaining(['online', 'stopping', expect.stringContaining('PRIVACY_URL is not set')]),
  );
  expect(stderr).not.toContain(discord.token);
  if (!settings.DATABASE_URL) expect(readdirSync(join(settings.DATA_DIR, 'backups'))).toHaveLength(1);
});

test('a fatal gateway close ends the process with an error', async () => {
  const bot = dicehold(['start'], await liveSettings());
  await bot.printed(INVITE_LINK);
  discord.standIn.faults.closeGateway(4004);
  expect(await bot.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/rejected DISCORD_TOKEN.*\n$/) });
});

test('without a token it opens the playground, which keeps away from the live database', async () => {
  const DATA_DIR = scratchFolder();
  const playground = dicehold(['start'], { DATA_DIR, DATABASE_URL: await unusedDatabaseUrl(), PLAYGROUND_PORT: '0' });
  const page = await fetch(await playground.printed(LOOPBACK_URL));
  expect(await page.text()).toMatch(/<title>.*Dicehold/);
  expect(await playground.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
  expect(readdirSync(DATA_DIR)).toEqual(['playground']);
});

describe('one sentence and a non-zero exit for', () => {
  async function expectSentence(env, words: string) {
    const { code, stderr } = await dicehold(['start'], { LOG_LEVEL: 'warn', ...env }).ended;
    expect(stderr).toContain(words);
    expect(stderr).toMatch(/^[^\n]+\.\n$/);
    expect(stderr).not.toContain('hunter2');
    expect(code).toBe(1);
  }

  test('a bad token', async () => {
    await expectSentence({ ...(await liveSettings()), DISCORD_TOKEN: 'hunter2' }, 'Discord rejected DISCORD_TOKEN');
  });

  test('a 429 of hours', async () => {
    discord.standIn.faults.ban(13 * 3_600_000);
    await expectSentence(await liveSettings(), 'Discord refuses calls from this address until');
  });

  test('an unreachable database', async () => {
    const settings = { ...discordSettings(discord), DATABASE_URL: await unusedDatabaseUrl() };
    await expectSentence(settings, 'PostgreSQL cannot be reached');
  });
});
