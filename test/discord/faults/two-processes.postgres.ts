import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { characters, ledger, matches, pulses } from '../../../src/db/schema/index.js';
import { auditBooks } from '../../../src/game/books.js';
import { OUTAGE_AFTER_MS } from '../../../src/game/clock/pulse.js';
import { findMatch } from '../../../src/game/matches/store.js';
import { isLive, roundOf } from '../../support/fights.js';
import { databaseSettings } from '../../support/processes.js';
import { errorsIn, prepareHosting, prepareLoad } from './hosting.js';
import { aimOf, openDuel, PURSE, playOut } from './scenes.js';

const onShard = (shard: number) => ({ SHARD_IDS: String(shard), SHARD_COUNT: '2' });

test('two bots that both hear every event, as in a rolling upgrade, play each once and tell no lies', async () => {
  const hosting = await prepareHosting(await databaseSettings(), 2);
  const { discord, heroes } = hosting;
  const [old, fresh] = await Promise.all([hosting.startProcess(), hosting.startProcess()]);
  const load = await prepareLoad(hosting, 6);
  load.start();
  await playOut(heroes, await openDuel(heroes));
  await load.goOn(10);
  await old.stop();
  await load.goOn(3);
  await load.stop();
  await discord.settled();

  const db = await hosting.connect();
  const told = load.defenders.flatMap(({ player }) => player.messages().filter(({ isPrivate }) => isPrivate));
  expect(told.map(({ plain }) => plain).filter((text) => !text.includes('is ready'))).toEqual([]);
  expect([await db.$count(characters), await db.$count(matches, eq(matches.kind, 'duel'))]).toEqual([8, 1]);
  expect(await db.$count(ledger, eq(ledger.reason, 'wager-held'))).toBe(2);
  expect([await auditBooks(db), errorsIn(old), errorsIn(fresh), discord.violations]).toEqual([[], [], [], []]);
});

test('a player who is active on two shards has one match and one purse', async () => {
  const hosting = await prepareHosting(await databaseSettings(), 1);
  const both = [0, 1].map((shard) => hosting.discord.player('Player1', { guild: `On ${shard}`, shard }));
  const bots = await Promise.all([0, 1].map((shard) => hosting.startProcess(onShard(shard))));
  const db = await hosting.connect();
  expect(hosting.discord.standIn.gateway.shards.toSorted()).toEqual([0, 1]);

  const offers = await Promise.all(both.map(async (ann) => ann.pick(await ann.run('/shop'), /Health Potion/)));
  await Promise.all(both.map((ann, shard) => ann.press(offers[shard], offers[shard].buttons[0])));
  const purchases = await db.select().from(ledger).where(eq(ledger.reason, 'purchase'));
  expect(purchases).toHaveLength(1);
  expect((await db.select().from(characters))[0].gold).toBe(PURSE + purchases[0].amount);

  await both[1].run('/create class:knight name:Wall health:9999 offense:1 defense:9999');
  const opened = await Promise.all(both.map((ann) => ann.run('/fight monster:goblin')));
  expect([opened.filter(isLive).length, await db.$count(matches)]).toEqual([1, 1]);
  const moves = await Promise.all([...both, ...both, ...both].map((ann) => ann.run('/defend')));
  expect(moves.map(roundOf).toSorted()).toEqual([2, 3, 4, 5, 6, 7]);
  expect([await auditBooks(db), bots.flatMap(errorsIn), hosting.discord.violations]).toEqual([[], [], []]);
});

test("one shard's downtime costs its matches nothing, and stops no other shard's clock", async () => {
  const hosting = await prepareHosting(await databaseSettings(), 4);
  const { discord, heroes } = hosting;
  const pairs = [0, 1].map((shard) =>
    heroes.splice(0, 2).map(({ name }) => discord.player(name, { guild: `On ${shard}`, shard })),
  );
  const startedAtMs = Date.now();
  const [, doomed] = await Promise.all([0, 1].map((shard) => hosting.startProcess(onShard(shard))));
  const db = await hosting.connect();
  const [up, down] = await Promise.all(pairs.map(openDuel));
  const pulseOf = async (shard) => (await db.select().from(pulses).where(eq(pulses.shard, shard)))[0]?.at.getTime();
  // A slow start counts as downtime, and the first pulse would then move the deadline that is set below.
  for (const shard of [0, 1]) await discord.until(async () => (await pulseOf(shard)) > startedAtMs);

  await doomed.stop('SIGKILL');
  await db.update(matches).set({ deadline: new Date(Date.now() + OUTAGE_AFTER_MS) });
  await discord.until(() => roundOf(up.message) === 3);
  const restartedAtMs = Date.now();
  await hosting.startProcess(onShard(1));
  await discord.until(async () => (await pulseOf(1)) > restartedAtMs);

  const { turn, deadline } = await findMatch(db, aimOf(down).matchId);
  expect([turn, deadline.getTime() - (await pulseOf(1)) > OUTAGE_AFTER_MS]).toEqual([aimOf(down).turn, true]);
  expect(roundOf(await pairs[1][1].press(down, 'Defend'))).toBe(3);
});
