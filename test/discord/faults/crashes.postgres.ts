import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { characters } from '../../../src/db/schema/index.js';
import { auditBooks } from '../../../src/game/books.js';
import { findOpenMatch } from '../../../src/game/matches/store.js';
import { isLive } from '../../support/fights.js';
import { databaseSettings, embeddedSettings } from '../../support/processes.js';
import { errorsIn, prepareHosting, prepareLoad } from './hosting.js';
import { aimOf, openDuel, openFight, openQuest, PURSE, playOut, pressOldButtons } from './scenes.js';

const KILLS = 2;

test.each([
  ['PostgreSQL', databaseSettings],
  ['the embedded database', embeddedSettings],
])('after kill -9 under load on %s, no move is lost and old buttons go on', async (_, settings) => {
  const hosting = await prepareHosting(await settings(), 5);
  let bot = await hosting.startProcess();
  const [fighters, party, duellists] = [1, 2, 2].map((size) => hosting.heroes.splice(0, size));
  const scenes = [
    ['fight', fighters, await openFight(fighters)],
    ['quest', party, await openQuest(party)],
    ['duel', duellists, await openDuel(duellists)],
  ] as const;
  const load = await prepareLoad(hosting, 8);
  for (let kill = 0; kill < KILLS; kill++) {
    load.start();
    await load.goOn(4);
    await bot.stop('SIGKILL');
    await load.stop();
    bot = await hosting.startProcess();
  }
  load.start();
  await load.goOn(1);
  await load.stop();

  for (const [kind, players, board] of scenes.toReversed()) {
    const before = aimOf(board);
    const replies = await pressOldButtons(kind, players, board);
    expect(aimOf(replies.at(-1)), kind).toEqual({ ...before, turn: before.turn + 1 });
    await playOut(players, board);
    expect(replies.flatMap(({ followUps }) => followUps.map(({ plain }) => plain))).toEqual([]);
  }
  await bot.stop();
  const db = await hosting.connect();
  const goldOf = async ({ id }) => (await db.select().from(characters).where(eq(characters.playerId, id)))[0].gold;
  expect((await goldOf(duellists[0])) + (await goldOf(duellists[1]))).toBe(2 * PURSE);
  expect([await auditBooks(db), errorsIn(bot), hosting.discord.violations]).toEqual([[], [], []]);
});

test('SIGTERM under load answers every move that it stored', async () => {
  const hosting = await prepareHosting(await databaseSettings(), 0);
  const bot = await hosting.startProcess();
  const load = await prepareLoad(hosting, 12);
  load.start();
  await load.goOn(4);
  const { code } = await bot.stop('SIGTERM');
  await load.stop();
  const db = await hosting.connect();
  for (const { player, board } of load.defenders) {
    const stored = await findOpenMatch(db, player.id);
    expect(stored?.match.turn).toBe(isLive(board) ? aimOf(board).turn : undefined);
  }
  expect([code, errorsIn(bot)]).toEqual([0, []]);
});

test('a gateway that drops under load is resumed, and what was missed is played once', async () => {
  const hosting = await prepareHosting(await databaseSettings(), 0);
  const { faults, gateway } = hosting.discord.standIn;
  const bot = await hosting.startProcess();
  const load = await prepareLoad(hosting, 8);
  load.start();
  for (let drop = 0; drop < 3; drop++) {
    await load.goOn(3);
    faults.dropGateway();
  }
  await load.goOn(3);
  await load.stop();
  expect(gateway.counts).toEqual({ identifies: 1, resumes: 3 });
  expect([load.defenders.flatMap(({ refusals }) => refusals), errorsIn(bot)]).toEqual([[], []]);
});
