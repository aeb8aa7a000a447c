import { expect, test } from 'vitest';
import { duel } from '../../commands/duel.js';
import { fight } from '../../commands/fight.js';
import { quest } from '../../commands/quest.js';
import { setability } from '../../commands/setability.js';
import { heroWith } from '../support/bag.js';
import { useTable } from '../support/table.js';

const table = useTable();

async function atUpgrades(classId, level) {
  const ann = await heroWith(table, { level }, classId);
  const abilities = await ann.run(setability, { type: 'none', slot: 3 });
  return { ann, choice: await ann.press(abilities, 'Upgrades') };
}
const firstSlot = async (player) => (await table.matchOf(player)).state.fight.fighters[0].kit.slots[0];

test('offers two forms of an ability, and one can be changed for the other or given up', async () => {
  const { ann, choice } = await atUpgrades('warrior', 20);
  expect(choice.plain).toMatch(/level 20.*Rend.*Reaping Swing.*Open Vein/s);
  const changed = await ann.press(await ann.press(choice, 'Reaping Swing'), 'Open Vein');
  expect((await table.characterOf(ann)).upgrades).toEqual(['open-vein']);
  await ann.press(changed, 'Plain form');
  expect((await table.characterOf(ann)).upgrades).toEqual([]);
});

test('refuses a later level’s, and another class’s', async () => {
  const { ann, choice } = await atUpgrades('warrior', 24);
  const { id } = await table.characterOf(ann);
  expect((await ann.press(choice, /^Next/)).plain).toContain('opens at level 25');
  expect((await ann.press(choice, `setability:upgrade:${id}:25:war-cry`)).refusal).toBe('upgrade-locked');
  expect((await ann.press(choice, `setability:upgrade:${id}:20:wildfire`)).refusal).toBe('upgrade-gone');
});

test.each([
  ['a fight', fight, {}, 'enemies'],
  ['a duel', duel, { spar: 'easy' }, 'enemy'],
])('holds in a fight and not in a duel: %s', async (_, command, options, target) => {
  const { ann, choice } = await atUpgrades('warrior', 20);
  await ann.press(choice, 'Reaping Swing');
  await ann.run(command, options);
  expect(await firstSlot(ann)).toMatchObject({ id: 'rend', target, mana: target === 'enemy' ? 15 : 18 });
});

test('a loaned hero has none', async () => {
  const { ann, choice } = await atUpgrades('warrior', 20);
  await ann.press(choice, 'Reaping Swing');
  await ann.run(quest, { dungeon: 'daily' });
  expect((await table.matchOf(ann)).state.members[0].kit).not.toHaveProperty('upgrades');
});

test('a Mage swaps in the form that the fight began with', async () => {
  const { ann, choice } = await atUpgrades('mage', 20);
  const chosen = await ann.press(choice, 'Slow Burn');
  await ann.run(fight);
  await ann.press(chosen, 'Wildfire');
  await ann.run(setability, { type: 'fire', power: 20 });
  expect((await firstSlot(ann)).effects).toMatchObject([{ flat: 20 }, { status: 'burning', rounds: 4 }]);
});
