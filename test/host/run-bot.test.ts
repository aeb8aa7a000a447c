import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PermissionsBitField } from 'discord.js';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '#scripts/postgres-server.js';
import { commands } from '../../commands/index.js';
import { explainToOperator } from '../../src/cli/explain.js';
import { createLog } from '../../src/host/log.js';
import { type BotOptions, startBot } from '../../src/host/run-bot.js';
import { openTestDatabase, type TestDatabase } from '../support/database.js';
import { startTestDiscord, type TestDiscord } from '../support/player.js';
import { scratchFolder } from '../support/processes.js';

let database: TestDatabase;
beforeAll(async () => {
  database = await openTestDatabase();
});
afterAll(() => database.close());

async function openDiscord(options = {}) {
  const discord = await startTestDiscord(options);
  onTestFinished(discord.close);
  return discord;
}

async function start({ token, apiUrl }: TestDiscord, options: Partial<BotOptions> = {}) {
  const bot = await startBot({ db: database.db, token, apiUrl, pictures: false, sweepEveryMs: 0, ...options });
  onTestFinished(bot.stop);
  return bot;
}

test('the commands are registered at the first start and left alone at the next', async () => {
  const discord = await openDiscord();
  await (await start(discord)).stop();
  const { inviteLink } = await start(discord);
  expect(discord.standIn.calls).toMatchObject({ getCommands: 2, putCommands: 1 });
  expect(Object.fromEntries(new URL(inviteLink).searchParams)).toMatchObject({
    client_id: discord.standIn.applicationId,
    scope: 'bot applications.commands',
  });
});

test('a restart serves its commands though Discord fails to list them', async () => {
  const discord = await openDiscord();
  await (await start(discord)).stop();
  discord.standIn.faults.next('500', { route: 'getCommands', times: 4 });
  await start(discord, { log: createLog({ level: 'silent' }) });
  expect((await discord.player('Ann').run('/create class:mage name:Ann')).plain).toContain('Mage');
});

test('commands state their installs and contexts, and the invitation asks for no permission that is unused', async () => {
  const discord = await openDiscord();
  const { inviteLink } = await start(discord);
  const stated = discord.standIn.commands().map((it) => `${it.integration_types} in ${it.contexts}`);
  expect(new Set(stated)).toEqual(new Set(['0 in 0,1', '0 in 0']));
  expect(new PermissionsBitField(new URL(inviteLink).searchParams.get('permissions')).toArray()).toEqual([
    'ViewChannel',
    'SendMessages',
    'EmbedLinks',
    'SendMessagesInThreads',
  ]);
});

test('a start whose commands are refused uses up no login', async () => {
  const discord = await openDiscord();
  vi.spyOn(commands, 'map').mockReturnValueOnce([{ name: 'No good' }]);
  expect(await start(discord).catch(explainToOperator)).toContain('Discord refused the commands');
  expect(discord.standIn.gateway.counts.identifies).toBe(0);
});

test('it runs the shards that it is given, and otherwise those that Discord recommends', async () => {
  const discord = await openDiscord({ shardCount: 2 });
  const some = await start(discord, { shards: { ids: [1, 3], count: 4 } });
  expect(discord.standIn.gateway.shards.sort()).toEqual([1, 3]);
  await some.stop();
  await start(discord);
  expect(discord.standIn.gateway.shards.sort()).toEqual([0, 1]);
});

test.each([
  [4004, 'rejected DISCORD_TOKEN'],
  [4011, 'raise SHARD_COUNT'],
  [4014, '4014, DisallowedIntents'],
])('gateway close %i is a failure that says why', async (code, reason) => {
  const discord = await openDiscord();
  const bot = await start(discord, { log: createLog({ level: 'silent' }) });
  discord.standIn.faults.closeGateway(code);
  expect((await bot.failure).message).toContain(reason);
});

test('a start that fails tells the operator why', async () => {
  const discord = await openDiscord();
  const log = createLog({ level: 'silent' });
  const reason = (options: Partial<BotOptions>) => start(discord, { log, ...options }).catch(explainToOperator);
  const packsDir = scratchFolder();
  writeFileSync(join(packsDir, 'broken.yaml'), 'monsters: [{ id: 5 }]');

  expect(await reason({ packsDir })).toContain('broken.yaml');
  expect(await reason({ apiUrl: `http://127.0.0.1:${await freePort()}/api` })).toContain('Discord cannot be reached');
  expect(await reason({ token: 'wrong' })).toContain('Discord rejected DISCORD_TOKEN');
  discord.standIn.faults.ban(13 * 3_600_000);
  expect(await reason({})).toContain('Discord refuses calls from this address until');
  expect(discord.standIn.gateway.shards).toEqual([]);
});
