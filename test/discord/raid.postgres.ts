import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { ledger } from '../../src/db/schema/index.js';
import { auditBooks } from '../../src/game/books.js';
import { REDRAW_MS } from '../../src/game/raid/store.js';
import { changeRaid, nearlyBack, raidIn } from '../support/raids.js';
import { useWorld } from '../support/world.js';

const world = useWorld();

test('200 sorties that end in one moment are each counted and paid once, with one killing blow', async () => {
  const heroes = [];
  for (let made = 0; made < 200; made++) heroes.push(await world.hero('knight'));
  const guildId = heroes[0].guild.id;
  const board = await heroes[0].run('/raid');
  const sorties = await Promise.all(heroes.map((hero) => hero.press(board, 'Fight')));
  for (const [index, hero] of heroes.entries()) await nearlyBack(world, hero, { damage: 100 + index });
  const total = heroes.reduce((sum, _, index) => sum + 100 + index, 0);
  await changeRaid(world, guildId, { musterEndsAt: null, health: total / 2 });
  let redraws = 0;
  world.discord.standIn.messages.watch((message) => (redraws += Number(message.id === board.message.id)));

  await Promise.all(heroes.map((hero, index) => hero.press(sorties[index], 'Defend')));
  await world.passTime(REDRAW_MS - 1);
  await world.bot.idle();
  const reports = sorties.map(({ message }) => message.plain);
  expect(reports.filter((text) => text.includes('Back from the sortie'))).toHaveLength(199);
  expect(reports.filter((text) => /^The boss has fallen.*killing blow/s.test(text))).toHaveLength(1);
  const { damage, outcome, raiders } = await raidIn(world, guildId);
  const dealt = new Map(raiders.map((raider) => [raider.playerId, raider.damage]));
  expect([damage, outcome]).toEqual([total, 'won']);
  expect(heroes.map(({ id }) => dealt.get(id))).toEqual(heroes.map((_, index) => 100 + index));
  expect(redraws).toBe(0);

  for (let sweep = 0; sweep < 10; sweep++) await Promise.all([world.passTime(REDRAW_MS), world.bot.sweep()]);
  await world.bot.idle();
  const paid = await world.db.select().from(ledger).where(eq(ledger.reason, 'raid'));
  expect([paid.length, new Set(paid.map(({ characterId }) => characterId)).size]).toEqual([200, 200]);
  expect(await auditBooks(world.db)).toEqual([]);
  expect(redraws).toBeLessThanOrEqual(10);
  expect(redraws).toBeGreaterThan(0);
  expect(board.message.plain).toContain('It has fallen');
}, 240_000);
