import { expect, test } from 'vitest';
import { achievements } from '../../commands/achievements.js';
import { create } from '../../commands/create.js';
import { setability } from '../../commands/setability.js';
import { findPlayer } from '../../src/game/characters/store.js';
import { fightOut, inFight, makeWinnable } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();

test('a custom character earns nothing that a standard one could wear', async () => {
  const ann = await table.hero({ class: 'mage', offense: 9999 });
  const win = async (monster) => fightOut(ann, await inFight(table, [ann], makeWinnable, monster));
  await ann.run(setability, { type: 'fire' });
  for (const monster of ['goblin', 'dragon']) expect((await win(monster)).plain).not.toContain('First Blood');
  const { deeds, bestiary } = await findPlayer(table.db, ann.id);
  expect([deeds, bestiary]).toEqual([{}, { goblin: 1, dragon: 1 }]);
  expect((await ann.run(achievements)).plain).toContain('only standard ones earn them');

  await ann.run(create, { class: 'knight', name: 'Honest' });
  expect((await ann.run(achievements)).menus).toEqual([]);
  expect((await win('goblin')).plain).toContain('First Blood');
  expect((await findPlayer(table.db, ann.id)).deeds).toMatchObject({ 'classes-played': 1, 'monsters-met': 1 });
});
