import { expect, test } from 'vitest';
import { create } from '../../commands/create.js';
import { fight } from '../../commands/fight.js';
import { forge } from '../../commands/forge.js';
import { status } from '../../commands/status.js';
import { use } from '../../commands/use.js';
import { auditBooks } from '../../src/game/books.js';
import { heroHolding, holdings, pressTenTimes } from '../support/bag.js';
import { useTable } from '../support/table.js';

const table = useTable();

/** A hero with a sword in hand and `scrap`, and the sword's page of the forge. */
async function atTheAnvil(gold, scrap = 98) {
  const ann = await heroHolding(table, [['rusty-sword', scrap + 1]], gold);
  await ann.run(use, { item: 'rusty-sword' });
  const salvaged = await ann.press(await ann.press(await ann.run(forge), 'Salvage'), /^Salvage for/);
  return { ann, anvil: await ann.press(salvaged, 'Weapon') };
}

test('asks, then salvages the spare weapons and armor once, and keeps one of each', async () => {
  const stacks = { 'rusty-sword': 3, 'colander-crown': 2, 'padded-jacket': 1, 'health-potion': 5 };
  const ann = await heroHolding(table, Object.entries(stacks));
  const asked = await ann.press(await ann.run(forge), 'Salvage');
  expect(asked.plain).toMatch(/would pay 92 gold.*Colander Crown · 4 scrap.*Rusty Sword ×2 · 2 scrap/s);
  const answers = await pressTenTimes(ann, asked, 'Salvage for 6 scrap');
  expect(answers.filter(({ refusal }) => !refusal)).toHaveLength(1);
  expect(await holdings(table, ann)).toEqual({ gold: 0, ...stacks, 'rusty-sword': 1, 'colander-crown': 1 });
  expect((await ann.run(forge)).plain).toMatch(/0 gold and 6 scrap.*nothing to salvage/s);
});

test('shows the odds and the price, and reforges once however often it is pressed', async () => {
  const { ann, anvil } = await atTheAnvil(1000);
  expect(anvil.plain).toMatch(/Honed 1 · 14 in 100.*Lucky 1 · 4 in 100/s);
  const explained = await ann.press(anvil, 'What they do');
  expect(explained.plain).toMatch(/Honed 1\n.*Deals 2% more damage/);
  expect((await ann.press(explained, 'Weapon')).plain).toBe(anvil.plain);
  const done = (await pressTenTimes(ann, anvil, 'Reforge: 100 gold, 2 scrap')).filter(({ refusal }) => !refusal);
  expect(done).toHaveLength(1);
  const [, perk] = /You rolled (.+ 1), and wear it.*Hammer and Tongs.*900 gold and 96 scrap/s.exec(done[0].plain);
  expect((await ann.run(status)).plain).toContain(`Rusty Sword (+1) · ${perk}`);
  expect(await auditBooks(table.db)).toEqual([]);
});

test('a new roll never takes the place of the perk that is worn, and a swap is free', async () => {
  let { ann, anvil } = await atTheAnvil(5000);
  anvil = await ann.press(anvil, /^Reforge/);
  const first = (await table.characterOf(ann)).forged.worn.weapon;
  while (anvil.menus.length === 0) anvil = await ann.press(anvil, /^Reforge/);
  const { forged, gold } = await table.characterOf(ann);
  expect(forged.worn.weapon).toBe(first);

  const other = anvil.menus[0].options[0].value;
  const swapped = await ann.pick(anvil, other);
  expect(swapped.menus[0].options.map(({ value }) => value)).toEqual([first]);
  expect((await table.characterOf(ann)).gold).toBe(gold);
  await ann.run(fight);
  expect((await table.matchOf(ann)).state.fight.fighters[0].kit.perks.map(({ id }) => id)).toEqual([other]);
});

test.each([
  ['gold', 99, 5],
  ['scrap', 500, 1],
])('with too little %s it says what it takes, and takes nothing', async (_, gold, scrap) => {
  const { ann, anvil } = await atTheAnvil(gold, scrap);
  const reforge = anvil.buttons.find(({ label }) => label.startsWith('Reforge'));
  expect(reforge.disabled).toBe(true);
  expect((await ann.press(anvil, reforge)).plain).toContain('takes 100 gold and 2 scrap');
  expect(await table.characterOf(ann)).toMatchObject({ gold, scrap, forged: {} });
});

test('refuses gear that is not there, a perk that was never rolled, and another character', async () => {
  const { ann, anvil } = await atTheAnvil(1000);
  const { id, version } = await table.characterOf(ann);
  expect((await ann.press(anvil, `forge:reforge:${id}:${version}:armor`)).refusal).toBe('anvil-bare');
  expect((await ann.pick(anvil, 'lucky', `forge:wear:${id}:weapon`)).refusal).toBe('anvil.not-rolled');
  await ann.run(create, { class: 'mage', name: 'Other' });
  expect((await ann.press(anvil, /^Reforge/)).refusal).toBe('character-changed');
});
