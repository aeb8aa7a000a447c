import { expect, test } from 'vitest';
import { achievements } from '../../commands/achievements.js';
import { bestiary } from '../../commands/bestiary.js';
import { create } from '../../commands/create.js';
import { status } from '../../commands/status.js';
import { fightOut, inFight, makeWinnable } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();

const winFirstFight = async (player) => fightOut(player, await inFight(table, [player], makeWinnable));

test('a victory fills the bestiary and earns a title, which is stored as an id', async () => {
  const ann = await table.hero({ name: 'Ann' });
  expect((await ann.run(achievements)).menus).toEqual([]);
  expect((await ann.run(bestiary, { monster: 'goblin' })).plain).toContain('Not met yet');
  expect((await winFirstFight(ann)).plain).toContain('First Blood');
  expect((await ann.pick(await ann.run(bestiary), 'Goblin')).plain).toMatch(/You have defeated 1.*Tip/s);
  const goals = await ann.pick(await ann.run(achievements), 'Ann the Blooded');
  expect(goals.plain).toMatch(/You go by Ann the Blooded.*✅ First Blood/s);
  expect((await ann.run(status)).plain).toMatch(/Ann the Blooded: (\d+)\/\1 HP/);
  expect((await table.characterOf(ann)).title).toBe('achievement:first-blood');
  expect((await ann.pick(goals, 'No title')).plain).toContain('You go by Ann.');
});

test('takes a title in English, as a menu from release 0.1.0 sends it, if it has been earned', async () => {
  const ann = await table.hero({ name: 'Ann' });
  await table.grant(ann, { items: ['undertow', 'dawnbreaker'] });
  const goals = await ann.run(achievements);
  expect(goals.plain).toContain('Ann the Dawnbringer');
  await ann.pick(goals, 'the Tidecaller', 'achievements:wear:0');
  for (const unearned of ['the Legendary', 'achievement:level-30']) {
    const refused = await ann.pick(goals, unearned, 'achievements:wear:0');
    expect(refused.plain).toContain('Ann has not earned the title “the Legendary”');
  }
  expect((await table.characterOf(ann)).title).toBe('item:undertow');
});

test('pages through the goals, and acts only for the character shown', async () => {
  const ann = await table.hero({ name: 'Robin' });
  await winFirstFight(ann);
  const second = await ann.press(await ann.run(achievements), /^Next/);
  expect(second.plain).not.toContain('First Blood');
  await ann.run(create, { class: 'mage', name: 'Shade' });
  expect((await ann.pick(second, 'Robin the Blooded')).refusal).toBe('other-character');
  expect((await table.characterOf(ann)).title).toBeNull();
});
