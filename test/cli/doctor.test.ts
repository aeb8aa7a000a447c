import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/connect.js';
import { characters, players } from '../../src/db/schema/index.js';
import { parseSettings } from '../../src/host/settings.js';
import { startTestDiscord } from '../support/player.js';
import { databaseSettings, dicehold, discordSettings, scratchFolder } from '../support/processes.js';

async function doctor(env, cwd?: string) {
  const { code, stdout } = await dicehold(['doctor'], env, cwd).ended;
  return { code, stdout, verdicts: [...new Set(stdout.match(/^\S+ +\S+/gm))].map((line) => line.replace(/ +/, ' ')) };
}

test('it passes a sound setup without logging in, and finds gold from nowhere and a bad token in one run', async () => {
  const discord = await startTestDiscord();
  onTestFinished(discord.close);
  const settings = { ...discordSettings(discord), ...(await databaseSettings()) };
  const { database } = parseSettings(settings);
  await (await openDatabase(database)).close();
  expect(await doctor(settings)).toMatchObject({
    code: 0,
    verdicts: ['ok settings', 'ok database', 'ok books', 'ok token'],
    stdout: expect.stringContaining(`client_id=${discord.standIn.applicationId}`),
  });
  expect(discord.standIn.gateway.counts.identifies).toBe(0);

  const { db, close } = await openDatabase(database);
  const createdAt = new Date();
  await db.insert(players).values({ id: '1', createdAt });
  const forger = { playerId: '1', name: 'Forger', searchName: 'forger', classId: 'warrior', slots: [], createdAt };
  await db.insert(characters).values({ ...forger, gold: 500 });
  await close();
  expect(await doctor({ ...settings, DISCORD_TOKEN: 'wrong' })).toMatchObject({
    code: 1,
    verdicts: ['ok settings', 'ok database', 'FAIL books', 'FAIL token'],
  });
});

test('before a first start it has only notes, and creates nothing', async () => {
  const folder = scratchFolder();
  expect(await doctor({}, folder)).toMatchObject({ code: 0, verdicts: ['ok settings', 'note database', 'note token'] });
  expect(readdirSync(folder)).toEqual([]);
});

test('a bad setting fails it', async () => {
  expect(await doctor({ SHARD_COUNT: 'many' })).toMatchObject({ code: 1, verdicts: ['FAIL settings'] });
});
