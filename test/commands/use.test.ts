import { expect, test } from 'vitest';
import { defend } from '../../commands/defend.js';
import { fight } from '../../commands/fight.js';
import { inventory } from '../../commands/inventory.js';
import { play } from '../../commands/play.js';
import { shop } from '../../commands/shop.js';
import { use } from '../../commands/use.js';
import { heroWith, holdings } from '../support/bag.js';
import { useTable } from '../support/table.js';

const table = useTable();
const THORIN = { name: 'Thorin', health: 100, offense: 15, defense: 8 };

test('heals table-play damage, never past the maximum, and spends the potion', async () => {
  const ann = await heroWith(table, { items: ['health-potion', 'health-potion'] }, THORIN);
  await ann.run(defend, { amount: 20 });
  expect((await ann.run(use, { item: 'health potion' })).plain).toMatch(/recovers 12 health.*Thorin: 100\/100 HP/s);
  expect(await holdings(table, ann)).toEqual({ gold: 0, 'health-potion': 1 });
});

test('equips gear', async () => {
  const ann = await heroWith(table, { items: ['lucky-socks', 'padded-jacket'] }, THORIN);
  expect((await ann.run(use, { item: 'padded' })).plain).toContain('equips 🧥 Padded Jacket');
  expect((await ann.run(defend, { amount: 20 })).plain).toContain('Thorin takes 11 damage');
});

test('refuses in private whatever would be wasted or is lacking, and changes nothing', async () => {
  const ann = await heroWith(table, { items: ['greater-health-potion', 'crowbar', 'firecracker', 'rusty-sword'] });
  const before = [await holdings(table, ann), await table.characterOf(ann)];
  for (const [item, key, why] of [
    ['greater-health-potion', 'item-not-needed', 'at full health'],
    ['Health Potion', 'missing-item', 'has no “Health Potion”'],
    ['Excalibur', 'missing-item', 'has no “Excalibur”'],
    ['@everyone [x](https://example.com) `', 'missing-item', 'has no “@\u200beveryone'],
    ['crowbar', 'item-works-carried', 'works by being carried'],
    ['firecracker', 'item-for-fights', 'only works in a fight'],
    ['rusty', 'item-already-equipped', 'already has Rusty Sword equipped'],
    ['cr', 'item-unclear', 'fits Crowbar, Firecracker'],
  ]) {
    const { refusal, isPrivate, plain } = await ann.run(use, { item });
    expect([refusal, isPrivate, plain]).toEqual([key, true, expect.stringContaining(why)]);
  }
  expect([await holdings(table, ann), await table.characterOf(ann)]).toEqual(before);
  expect((await table.newcomer().run(use, { item: 'rope' })).plain).toContain('Welcome to Dicehold');
});

test('is the move in a fight, and a refusal there costs no turn', async () => {
  const ann = await heroWith(table, { level: 2, items: ['good-throwing-rock'] }, { class: 'knight', health: 9999 });
  await ann.run(fight, { monster: 'bridge-troll' });
  const [target] = await ann.suggest(use, 'target', '', { item: 'good-throwing-rock' });
  expect(target.name).toContain('Troll');
  const board = await ann.run(use, { item: 'rock', target: target.value });
  expect(board.plain).toMatch(/Round 2.*Good Throwing Rock/s);
  expect(await holdings(table, ann)).toEqual({ gold: 0 });
  expect((await ann.run(use, { item: 'rock' })).plain).toContain('has no “Good Throwing Rock”');
  expect((await ann.run(play)).plain).toContain('Round 2');
});

test('says that a potion bought in mid-fight waits for the next', async () => {
  const ann = await heroWith(table, { gold: 20 });
  await ann.run(fight);
  await ann.press(await ann.pick(await ann.run(shop), 'health-potion'), 'Buy for');
  expect((await ann.run(use, { item: 'health-potion' })).plain).toContain(
    'Health Potion is in the bag, but a fight has only',
  );
  expect(await holdings(table, ann)).toEqual({ gold: 0, 'health-potion': 1 });
});

test('a potion that went into a fight cannot also be drunk at the table', async () => {
  const ann = await heroWith(table, { items: ['health-potion'] });
  await ann.run(defend, { amount: 50 });
  const potion = await ann.pick(await ann.run(inventory), 'health-potion');
  await ann.run(fight);
  expect((await ann.press(potion, 'Use')).plain).toContain('You are in a match');
  expect(await holdings(table, ann)).toEqual({ gold: 0, 'health-potion': 1 });
});

test('suggests what can be used, potions first', async () => {
  const ann = await heroWith(table, { items: ['rusty-sword', 'goblin-spoon', 'crowbar', 'health-potion'] });
  const suggested = async (typed) => (await ann.suggest(use, 'item', typed)).map(({ value }) => value);
  expect(await suggested('')).toEqual(['health-potion', 'goblin-spoon']);
  expect(await suggested('SPÖON')).toEqual(['goblin-spoon']);
});
