import { afterEach, describe, expect, test } from 'vitest';
import { create } from '../../commands/create.js';
import { defend } from '../../commands/defend.js';
import { fight } from '../../commands/fight.js';
import { inventory } from '../../commands/inventory.js';
import { play } from '../../commands/play.js';
import { shop } from '../../commands/shop.js';
import { use } from '../../commands/use.js';
import { MAX_STACK_SIZE, MAX_STACKS } from '../../src/engine/character/items.js';
import { auditBooks } from '../../src/game/books.js';
import { heroHolding, heroWith, holdings } from '../support/bag.js';
import { useTable } from '../support/table.js';

const table = useTable();
const openWare = async (player, id = 'health-potion') => player.pick(await player.run(shop), id);
const askTo = async (verb, player) =>
  player.press(await player.pick(await player.run(inventory), 'health-potion'), verb);

afterEach(async () => expect(await auditBooks(table.db)).toEqual([]));

test('opens from home, sells and buys', async () => {
  const ann = await heroWith(table, { level: 2, gold: 110 });
  const stall = await ann.press(await ann.run(play), 'Shop');
  expect(stall.plain).toMatch(/\w's stall.*Health Potion/s);
  const bought = await ann.press(await ann.pick(stall, 'health-potion'), 'Buy 5 for 100 gold');
  expect(await holdings(table, ann)).toEqual({ gold: 10, 'health-potion': 5 });
  const quote = await ann.pick(await ann.press(bought, 'Sell'), 'health-potion');
  expect((await ann.press(quote, 'Sell all 5 for 25 gold')).plain).toContain('Sold 🧪 Health Potion ×5 for 25 gold');
  expect(await holdings(table, ann)).toEqual({ gold: 35 });
  expect((await table.newcomer().run(shop)).plain).toContain('Welcome to Dicehold');
});

test('says how much is lacking, and refuses the purchase', async () => {
  const ann = await heroWith(table, { gold: 19 });
  const ware = await openWare(ann);
  expect([ware.plain, ware.buttons[0].disabled]).toEqual([expect.stringContaining('That is 1 short'), true]);
  expect((await ann.press(ware, ware.buttons[0])).plain).toContain('costs 20 gold');
  expect(await holdings(table, ann)).toEqual({ gold: 19 });
});

test('offers to equip new gear, and does not sell it twice', async () => {
  const ann = await heroWith(table, { gold: 500, items: ['goblin-spoon'] });
  await ann.press(await ann.press(await openWare(ann, 'rusty-sword'), 'Buy'), 'Equip Rusty Sword');
  expect((await table.characterOf(ann)).weaponId).toBe('rusty-sword');
  const again = await openWare(ann, 'rusty-sword');
  expect((await ann.press(again, again.buttons[0])).plain).toContain('a second adds nothing');
});

test('refuses a purchase for a full bag or a full stack, and keeps the gold', async () => {
  const others = table.game.catalog.items.filter(({ id }) => id !== 'health-potion').slice(0, MAX_STACKS);
  for (const [stacks, why] of [
    [others.map(({ id }) => [id, 1]), 'The bag is full'],
    [[['health-potion', MAX_STACK_SIZE]], 'A bag holds 99'],
  ]) {
    const ann = await heroHolding(table, stacks, 100);
    const ware = await openWare(ann);
    expect(ware.plain).toContain('no room');
    expect((await ann.press(ware, ware.buttons[0])).plain).toContain(why);
    expect((await holdings(table, ann)).gold).toBe(100);
  }
});

test('refuses an amount or a price that no button had', async () => {
  const ann = await heroWith(table, { gold: 100, items: ['health-potion', 'health-potion'] });
  const { id, version } = await table.characterOf(ann);
  const stall = await ann.run(shop);
  const lot = `${id}:${version}:health-potion`;
  for (const bad of [-1, 0, 2 ** 31, 2 ** 53 - 1, 1.5, 'junk']) {
    for (const control of [
      `shop:buy:${lot}:${bad}:20`,
      `shop:buy:${lot}:1:${bad}`,
      `shop:sell:${lot}:${bad}`,
      `inventory:drop:${lot}:${bad}`,
    ]) {
      expect((await ann.press(stall, control)).plain, control).toMatch(/must be a whole number from 1|now costs 20/);
    }
  }
  expect(await holdings(table, ann)).toEqual({ gold: 100, 'health-potion': 2 });
});

describe("a sale's confirmation", () => {
  test('is refused once the item has been used elsewhere', async () => {
    const ann = await heroWith(table, { items: ['health-potion'] });
    await ann.run(defend, { amount: 50 });
    const quote = await askTo('Sell', ann);
    await ann.run(use, { item: 'health-potion' });
    expect((await ann.press(quote, 'Sell it')).plain).toContain('nothing was done');
    expect(await holdings(table, ann)).toEqual({ gold: 0 });
  });

  test('is refused, like the stall, for another character that has the same item', async () => {
    const ann = await heroWith(table, { items: ['health-potion'] });
    const [quote, stall] = [await askTo('Sell', ann), await ann.run(shop)];
    await ann.run(create, { class: 'mage', name: 'Second' });
    await table.grant(ann, { items: ['health-potion'] });
    expect((await ann.press(quote, 'Sell it')).plain).toContain('nothing was done');
    expect((await ann.pick(stall, 'health-potion')).refusal).toBe('other-character');
    expect(await holdings(table, ann)).toEqual({ gold: 0, 'health-potion': 1 });
  });

  test.each(['Sell', 'Drop'])('to %s is refused once a match has begun', async (verb) => {
    const ann = await heroWith(table, { items: ['health-potion'] });
    const question = await askTo(verb, ann);
    await ann.run(fight);
    expect((await ann.press(question, `${verb} it`)).plain).toContain('You are in a match');
    expect(await holdings(table, ann)).toEqual({ gold: 0, 'health-potion': 1 });
  });
});

test("does not honour yesterday's bargain, or charge more than was shown", async () => {
  const ann = await heroWith(table, { level: 12, gold: 5000 });
  const stall = await ann.run(shop);
  const name = /\S+ (.+?) · \d+ gold.* 🏷️/.exec(stall.plain)[1];
  const ware = await ann.pick(stall, `${name}:`);
  table.nowMs += 86_400_000;
  expect((await ann.press(ware, 'Buy')).plain).toMatch(/not on the shelves any more|now costs/);
  expect(await holdings(table, ann)).toEqual({ gold: 5000 });
});
