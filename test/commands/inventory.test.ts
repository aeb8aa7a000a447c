import { expect, test } from 'vitest';
import { attack } from '../../commands/attack.js';
import { create } from '../../commands/create.js';
import { inventory } from '../../commands/inventory.js';
import { play } from '../../commands/play.js';
import { MAX_STACK_SIZE, MAX_STACKS } from '../../src/engine/character/items.js';
import { everyChoice, heroHolding, heroWith, holdings } from '../support/bag.js';
import { useTable } from '../support/table.js';

const table = useTable();

test('compares a weapon with the one in hand, and equipping it changes the attack', async () => {
  const ann = await heroWith(table, { items: ['sturdy-sword', 'sextons-spade'] }, { name: 'Thorin', offense: 15 });
  const list = await ann.run(inventory);
  expect([list.isPrivate, list.plain]).toEqual([true, expect.stringContaining('Sturdy Sword (equipped)')]);
  const { bonus } = table.game.catalog.items.find(({ id }) => id === 'sextons-spade');
  const spade = await ann.pick(list, 'sextons-spade');
  expect(spade.plain).toContain(`Attack 16 → ${15 + bonus} (▲ +${bonus - 1})`);
  expect(spade.plain).toContain('Lose: +1 strong die');
  expect((await ann.press(spade, 'Equip')).plain).toContain("Sexton's Spade (equipped)");
  expect((await ann.run(attack)).plain).toContain(`Thorin attacks for ${15 + bonus} damage`);
  await ann.press(await ann.pick(list, 'sextons-spade'), 'Unequip');
  expect((await ann.run(attack)).plain).toContain('Thorin attacks for 15 damage');
});

test('asks before dropping, and unequips what is dropped', async () => {
  const ann = await heroWith(table, { items: ['rusty-sword'] });
  const question = await ann.press(await ann.pick(await ann.run(inventory), 'rusty-sword'), 'Drop');
  expect(question.plain).toContain('You have it equipped');
  const kept = await ann.press(question, 'Keep');
  expect(await holdings(table, ann)).toEqual({ gold: 0, 'rusty-sword': 1 });
  await ann.press(await ann.press(kept, 'Drop'), 'Drop it');
  expect(await holdings(table, ann)).toEqual({ gold: 0 });
  expect((await table.characterOf(ann)).weaponId).toBeNull();
});

test('opens from home, and offers a newcomer a class', async () => {
  const ann = await table.hero();
  await table.grant(ann, { level: 6 });
  expect((await ann.press(await ann.run(play), 'Inventory')).plain).toContain('The bag is empty');
  expect((await table.newcomer().run(inventory)).plain).toContain('Welcome to Dicehold');
});

test("one character's bag does not lead into another's", async () => {
  const ann = await heroWith(table, { items: ['health-potion'] });
  const list = await ann.run(inventory);
  const potion = await ann.pick(list, 'health-potion');
  await ann.run(create, { class: 'mage', name: 'Shade' });
  await table.grant(ann, { items: ['health-potion'] });
  expect((await ann.pick(list, 'health-potion')).refusal).toBe('other-character');
  for (const label of ['Sell', 'Drop', 'Back'])
    expect((await ann.press(potion, label)).refusal).toBe('other-character');
  expect((await ann.press(potion, 'inventory:ask-drop:health-potion')).plain).toContain('Drop Health Potion?');
});

test.each([0, 1, 10, 11, 25, 26, MAX_STACKS])(
  'every one of %i stacks can be reached, to use or to sell',
  async (size) => {
    const ids = table.game.catalog.items
      .slice(-MAX_STACKS)
      .slice(0, size)
      .map(({ id }) => id);
    const ann = await heroHolding(
      table,
      ids.map((id) => [id, MAX_STACK_SIZE]),
    );
    const list = await ann.run(inventory);
    expect((await everyChoice(ann, list)).sort()).toEqual(ids.sort());
    expect((await everyChoice(ann, await ann.press(list, 'shop:selling:0'))).sort()).toEqual(ids);
  },
);

test("every item's screen says what it does, within Discord's limits", async () => {
  const { items } = table.game.catalog;
  const ann = await heroHolding(
    table,
    items.map(({ id }) => [id, 1]),
  );
  const list = await ann.run(inventory);
  for (const { id, name } of items) {
    const { plain } = await ann.press(list, `inventory:item:${id}`);
    expect(plain).toContain(name);
    expect(plain).not.toMatch(/undefined|NaN|keepsake/);
  }
});
