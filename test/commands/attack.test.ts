import { expect, test } from 'vitest';
import { attack } from '../../commands/attack.js';
import { fight } from '../../commands/fight.js';
import { inFight, makeSturdy } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();

function withALookout(position) {
  makeSturdy(position);
  const [, goblin] = position.fighters;
  goblin.kit.epithet = 'Sneaky';
  position.fighters.push({ ...goblin, index: 2, kit: { ...goblin.kit, epithet: 'Lookout' } });
}

test('is the move in a fight, at the target that is typed or picked', async () => {
  const ann = await table.hero({ name: 'Ann' });
  await inFight(table, [ann], withALookout);
  expect(await ann.suggest(attack, 'target', 'LOOK')).toEqual([
    { name: 'Lookout Goblin · 50,000 health', value: '#2' },
  ]);
  const board = await ann.run(attack, { target: 'sneaky' });
  expect(board.plain).toMatch(/Round 2.*Ann attacked Sneaky Goblin!/s);
  expect((await ann.pick(board, 'Attack → Lookout')).plain).toContain('attacked Lookout Goblin!');
});

test.each([
  ['teapot', 'Attack cannot be aimed at “teapot”. Aim it at: Sneaky Goblin, Lookout Goblin.'],
  ['goblin', '“goblin” could be Sneaky Goblin, Lookout Goblin.'],
])('never guesses at the target %s, and costs no turn', async (target, reason) => {
  const ann = await table.hero();
  await inFight(table, [ann], withALookout);
  const before = await table.matchOf(ann);
  const refused = await ann.run(attack, { target });
  expect([refused.isPrivate, refused.plain]).toEqual([true, expect.stringContaining(reason)]);
  expect(await table.matchOf(ann)).toEqual(before);
});

test('is refused while a party is still gathering', async () => {
  const ann = await table.hero();
  await ann.run(fight, { party: true });
  expect((await ann.run(attack)).refusal).toBe('move-not-set-out');
});
