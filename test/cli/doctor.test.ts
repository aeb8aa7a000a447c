import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/connect.js';
import { characters, players } from '../../src/db/schema/index.js';
import { parseSettings } from '../../src/host/settings.js';
import { startTestDiscord } from '../support/player.js';
import { databaseSettings, discordSettings, scratchFolder } from '../support/processes.js';
import { doctor } from './run-cli.js';

test('it passes a sound setup without logging in, and finds gold from nowhere and a bad token in one run', async () => {
  const discord = await startTestDiscord();
  onTestFinished(discord.close);
  const settings = {
    ...discordSettings(discord),
    ...(await databaseSettings()),
    PRIVACY_URL: 'https://example.com/privacy',
  };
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

test('a bot without a privacy policy gets a note', async () => {
  const discord = await startTestDiscord();
  onTestFinished(discord.close);
  expect(await doctor(discordSettings(discord))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^note +settings +PRIVACY_URL is not set/m),
  });
});

test('packs and languages that a start would refuse fail it, and so does a DATA_DIR that cannot be made', async () => {
  const folder = scratchFolder();
  expect((await doctor({ PACKS_DIR: folder })).verdicts).toContain('ok packs');
  expect(await doctor({ PACKS_DIR: join(folder, 'missing') })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAIL +packs +.*missing/m),
  });
  expect((await doctor({ LANGUAGES_DIR: join(folder, 'missing') })).verdicts).toContain('FAIL languages');
  writeFileSync(join(folder, 'broken.yaml'), 'monsters: [{ id: 5 }]');
  expect((await doctor({ PACKS_DIR: folder })).verdicts).toContain('FAIL packs');
  expect((await doctor({ DATA_DIR: join(folder, 'broken.yaml', 'data') })).verdicts).toContain('FAIL database');
});

test('a 429 of hours fails it at once, and says until when', async () => {
  const discord = await startTestDiscord();
  onTestFinished(discord.close);
  discord.standIn.faults.ban(13 * 3_600_000);
  expect(await doctor(discordSettings(discord))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAIL +token +Discord refuses calls from this address until .*429/m),
  });
});
