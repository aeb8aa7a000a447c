import { expect, test } from 'vitest';
import { collection } from '../../commands/collection.js';
import { create } from '../../commands/create.js';
import { inventory } from '../../commands/inventory.js';
import { heroWith } from '../support/bag.js';
import { useTable } from '../support/table.js';

const table = useTable();

test('keeps an item that is gone, for every character, and hints at the rest', async () => {
  const ann = await heroWith(table, { items: ['rusty-sword', 'rusty-sword'] });
  const asked = await ann.press(await ann.pick(await ann.run(inventory), 'rusty-sword'), 'Drop');
  await ann.press(asked, /all/);
  await ann.run(create, { class: 'mage', name: 'Other' });

  const log = await ann.run(collection);
  expect(log.plain).toMatch(/Weapons: 1 of \d+.*Armor: 0 of \d+.*Monsters defeated: 0 of \d+/s);
  const weapons = await ann.press(log, 'Weapons');
  expect(weapons.plain).toMatch(/Rusty Sword.*❔.*in the shop/s);
  expect(weapons.plain).not.toContain('Sturdy Sword');
  expect((await ann.press(weapons, /^Next/)).plain).not.toContain('Rusty Sword');
});

test('what a custom character finds is not logged', async () => {
  const ann = await heroWith(table, { items: ['rusty-sword'] }, { offense: 9999 });
  expect((await ann.run(collection)).plain).toContain('Weapons: 0 of');
});
