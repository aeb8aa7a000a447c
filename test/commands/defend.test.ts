import { expect, test } from 'vitest';
import { defend } from '../../commands/defend.js';
import { inFight, makeSturdy, roundOf } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();

test('is the move in a fight', async () => {
  const ann = await table.hero();
  await inFight(table, [ann]);
  expect(roundOf(await ann.run(defend))).toBe(2);
});

test('in a party is confirmed in private, and refused to the fallen', async () => {
  const [ann, bob, cy] = [await table.hero({ name: 'Ann' }), await table.hero(), await table.hero()];
  await inFight(table, [ann, bob, cy], (position) => {
    makeSturdy(position);
    position.fighters[2].health = 0;
  });
  const picked = await ann.run(defend);
  expect([picked.isPrivate, picked.plain]).toEqual([true, expect.stringContaining('Ann: Defend.')]);
  expect(picked.board.plain).toContain('✅ Ann');
  expect((await cy.run(defend)).refusal).toBe('move-down');
});

test('refuses an amount out of range', async () => {
  expect((await (await table.hero()).run(defend, { amount: 0 })).plain).toContain('The amount must be a whole number');
});
