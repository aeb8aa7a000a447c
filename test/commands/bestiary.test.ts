import { expect, test } from 'vitest';
import { bestiary } from '../../commands/bestiary.js';
import { fight } from '../../commands/fight.js';
import { useTable } from '../support/table.js';

const table = useTable();

test('begins blank, and knows an unmet monster only by hearsay', async () => {
  const ann = await table.hero();
  expect((await ann.run(bestiary)).plain).toContain('Its pages are blank');
  expect((await ann.run(bestiary, { monster: 'dragon' })).plain).toContain('Not met yet');
  expect((await ann.run(bestiary, { monster: 'teapot' })).refusal).toBe('none-so-called');
});

test('writes in a monster that was met, with its moves and a tip', async () => {
  const ann = await table.hero();
  await ann.press(await ann.run(fight, { monster: 'dragon' }), 'Flee');
  expect(await ann.suggest(bestiary, 'monster')).toEqual([{ name: 'Dragon', value: 'dragon' }]);
  const entry = await ann.pick(await ann.run(bestiary), 'Dragon');
  expect(entry.plain).toMatch(/You have defeated 0.*magical damage to every enemy.*Tip/s);
  expect((await ann.press(entry, 'Fight it')).plain).toMatch(/Round 1.*Dragon/s);
});

test('lists the bosses, and marks those above the reader', async () => {
  const ann = await table.hero();
  const bosses = await ann.press(await ann.run(bestiary), 'bestiary:bosses');
  expect(bosses.plain).toMatch(/Bosses.*Above your level, 1\./s);
});
