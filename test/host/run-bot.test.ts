import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../src/host/log.js';
import { type BotOptions, startBot } from '../../src/host/run-bot.js';
import { openTestDatabase, type TestDatabase } from '../support/database.js';
import { startTestDiscord, type TestDiscord } from '../support/player.js';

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
  expect((await discord.player('Ann').run('/help')).embeds).not.toEqual([]);
});

test('playing leaves no user, member or channel in the caches', async () => {
  const discord = await openDiscord();
  const players = ['Ann', 'Bob', 'Cy'].map((name) => discord.player(name));
  const { client } = await start(discord);
  for (const player of players) await player.run(`/create class:warrior name:${player.name}`);
  await players[0].press(await players[0].run('/fight monster:goblin'), 'Attack');

  expect([...client.users.cache.keys()]).toEqual([client.user.id]);
  expect(client.guilds.cache.map((guild) => guild.members.cache.size)).toEqual([0]);
  expect(client.channels.cache.size).toBe(0);
  expect(discord.violations).toEqual([]);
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
