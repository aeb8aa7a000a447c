import { afterEach, describe, expect, it } from 'vitest';
import { inventory } from '../../src/db/schema/index.js';
import { MAX_STACK_SIZE, MAX_STACKS } from '../../src/engine/character/items.js';
import { auditBooks } from '../../src/game/books.js';
import { everyChoice, heroWith, holdings, pressTenTimes } from '../support/bag.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const potions = (count) => Array(count).fill('health-potion');
const openItem = async (player, id = 'health-potion') => player.pick(await player.run('/inventory'), id);
const openWare = async (player) => player.pick(await player.run('/shop'), 'health-potion');

async function heroHolding(stacks, gold = 0) {
  const player = await heroWith(world, { gold }, `warrior name:${'勇'.repeat(32)}`);
  const { id: characterId } = await world.characterOf(player);
  for (const [itemId, count] of stacks) await world.db.insert(inventory).values({ characterId, itemId, count });
  return player;
}

afterEach(async () => expect(await auditBooks(world.db)).toEqual([]));

describe('ten presses at once', () => {
  it.each([
    ['Buy for', openWare, { gold: 480, 'health-potion': 11 }],
    ['Use', openItem, { gold: 500, 'health-potion': 9 }],
    ['Sell one', async (ann) => ann.press(await openItem(ann), 'Sell'), { gold: 505, 'health-potion': 9 }],
    ['Drop one', async (ann) => ann.press(await openItem(ann), 'Drop'), { gold: 500, 'health-potion': 9 }],
  ])('of "%s" take effect once, and are all answered', async (label, open, after) => {
    const ann = await heroWith(world, { gold: 500, items: potions(10) }, 'warrior health:9999');
    await ann.run('/defend amount:5000');
    const answers = await pressTenTimes(ann, await open(ann), label);
    expect(answers.filter(({ plain }) => plain.includes('nothing was done'))).toHaveLength(9);
    expect(await holdings(world, ann)).toEqual(after);
  });

  it('of /use with one potion drink it once', async () => {
    const ann = await heroWith(world, { items: potions(1) }, 'warrior health:9999');
    await ann.run('/defend amount:5000');
    const answers = await Promise.all(Array.from({ length: 10 }, () => ann.run('/use item:health-potion')));
    expect(answers.filter(({ plain }) => plain.includes('recovers'))).toHaveLength(1);
    expect(answers.filter(({ plain }) => plain.includes('has no “Health Potion”'))).toHaveLength(9);
  });
});

it('a purchase or a potion delivered twice counts once, even across a restart', async () => {
  const ann = await heroWith(world, { gold: 100, items: potions(2) }, 'warrior health:9999');
  await ann.run('/defend amount:5000');
  const answers = [await ann.press(await openWare(ann), 'Buy for'), await ann.run('/use item:health-potion')];
  await world.restart();
  for (const answer of answers) await answer.redeliver();
  expect(await holdings(world, ann)).toEqual({ gold: 80, 'health-potion': 2 });
});

describe("a sale's confirmation", () => {
  it('is refused once the item has been used elsewhere', async () => {
    const ann = await heroWith(world, { items: potions(1) });
    await ann.run('/defend amount:50');
    const quote = await ann.press(await openItem(ann), 'Sell');
    await ann.run('/use item:health-potion');
    expect((await ann.press(quote, 'Sell it')).plain).toContain('nothing was done');
    expect(await holdings(world, ann)).toEqual({ gold: 0 });
  });

  it('is refused for another character that has the same item', async () => {
    const ann = await heroWith(world, { items: potions(1) });
    const quote = await ann.press(await openItem(ann), 'Sell');
    await ann.run('/create class:mage name:Second');
    await world.grant(ann, { items: potions(1) });
    expect((await ann.press(quote, 'Sell it')).plain).toContain('nothing was done');
    expect(await holdings(world, ann)).toEqual({ gold: 0, 'health-potion': 1 });
  });

  it.each(['Sell', 'Drop'])('to %s is refused once a match has begun', async (verb) => {
    const ann = await heroWith(world, { items: potions(1) });
    const question = await ann.press(await openItem(ann), verb);
    await ann.run('/fight');
    expect((await ann.press(question, `${verb} it`)).plain).toContain('You are in a match');
    expect(await holdings(world, ann)).toEqual({ gold: 0, 'health-potion': 1 });
  });
});

it('a potion that went into a fight cannot also be drunk at the table', async () => {
  const ann = await heroWith(world, { items: potions(1) });
  await ann.run('/defend amount:50');
  const potion = await openItem(ann);
  await ann.run('/fight');
  expect((await ann.press(potion, 'Use')).plain).toContain('You are in a match');
  expect(await holdings(world, ann)).toEqual({ gold: 0, 'health-potion': 1 });
});

it.each([-1, 0, 2 ** 31, 2 ** 53 - 1, 1.5, 'junk'])('an amount or price of %s is refused', async (amount) => {
  const ann = await heroWith(world, { gold: 100, items: potions(2) });
  const { id, version } = await world.characterOf(ann);
  const screen = await ann.run('/inventory');
  const lot = `${id}:${version}:health-potion`;
  for (const control of [
    `shop:buy:${lot}:${amount}:20`,
    `shop:buy:${lot}:1:${amount}`,
    `shop:sell:${lot}:${amount}`,
    `inventory:drop:${lot}:${amount}`,
  ]) {
    expect((await ann.press(screen, control)).plain, control).toMatch(/must be a whole number from 1|now costs 20/);
  }
  expect(await holdings(world, ann)).toEqual({ gold: 100, 'health-potion': 2 });
});

it.each([0, 1, 10, 11, 25, 26, MAX_STACKS])(
  'every one of %i stacks can be reached, to use or to sell',
  async (size) => {
    const ids = world.game.catalog.items
      .slice(-MAX_STACKS)
      .slice(0, size)
      .map(({ id }) => id);
    const ann = await heroHolding(ids.map((id) => [id, MAX_STACK_SIZE]));
    const list = await ann.run('/inventory');
    expect((await everyChoice(ann, list)).sort()).toEqual(ids.sort());
    expect((await everyChoice(ann, await ann.press(list, 'shop:selling:0'))).sort()).toEqual(ids);
  },
);

it("every item's screen says what it does, within Discord's limits", async () => {
  const { items } = world.game.catalog;
  const ann = await heroHolding(items.map(({ id }) => [id, 1]));
  const list = await ann.run('/inventory');
  for (const { id, name } of items) {
    const { plain } = await ann.press(list, `inventory:item:${id}`);
    expect(plain).toContain(name);
    expect(plain).not.toMatch(/undefined|NaN|keepsake/);
  }
});

it('a full bag or a full stack refuses a purchase and keeps the gold', async () => {
  const others = world.game.catalog.items.filter(({ id }) => id !== 'health-potion').slice(0, MAX_STACKS);
  const bags = [
    [others.map(({ id }) => [id, 1]), 'The bag is full'],
    [[['health-potion', MAX_STACK_SIZE]], 'A bag holds 99'],
  ];
  for (const [stacks, why] of bags) {
    const ann = await heroHolding(stacks, 100);
    const ware = await openWare(ann);
    expect(ware.plain).toContain('no room');
    expect((await ann.press(ware, ware.buttons[0])).plain).toContain(why);
    expect((await holdings(world, ann)).gold).toBe(100);
  }
});
