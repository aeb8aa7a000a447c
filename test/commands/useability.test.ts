import { expect, test } from 'vitest';
import { play } from '../../commands/play.js';
import { setability } from '../../commands/setability.js';
import { useability } from '../../commands/useability.js';
import { inFight } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();

test('uses slot 1 unless told, and then waits for its cooldown', async () => {
  const ann = await table.hero('knight');
  await inFight(table, [ann]);
  expect((await ann.run(useability)).plain).toMatch(/Round 2.*Block/s);
  expect((await ann.run(useability)).plain).toContain('Block is ready again in 3 rounds.');
  expect((await ann.run(useability, { ability: 'smite' })).plain).toMatch(/Round 3.*Smite/s);
});

test.each([
  [useability, { ability: '9' }, 'No slot holds “9”. Your slots are 1: Mend'],
  [useability, {}, 'Not enough mana'],
  [setability, { type: 'none' }, 'cannot change abilities in mid-fight'],
])('a refusal is private and costs no turn (%#)', async (command, options, reason) => {
  const ann = await table.hero('wizard');
  await inFight(table, [ann], ({ fighters }) => Object.assign(fighters[0], { mana: 0 }));
  const before = await table.matchOf(ann);
  const refused = await ann.run(command, options);
  expect([refused.isPrivate, refused.plain]).toEqual([true, expect.stringContaining(reason)]);
  expect(await table.matchOf(ann)).toEqual(before);
});

test('tells two heroes of one name apart, and guesses at neither', async () => {
  const [wizard, knight] = [
    await table.hero({ class: 'wizard', name: 'Sam' }),
    await table.hero({ class: 'knight', name: 'Sam' }),
  ];
  await inFight(table, [wizard, knight]);
  const board = await wizard.run(play);
  expect(board.plain).toMatch(/Intends Attack on Sam \((Wizard|Knight)\)/);
  expect(board.menus.map(({ placeholder }) => /Sam \(\w+\)/.exec(placeholder)[0])).toEqual([
    'Sam (Wizard)',
    'Sam (Knight)',
  ]);
  expect((await wizard.suggest(useability, 'target', 'sam')).map(({ value }) => value)).toEqual(['#0', '#1']);
  expect((await wizard.run(useability, { target: 'Sam' })).plain).toContain('could be Sam (Wizard), Sam (Knight)');
  await wizard.run(useability, { target: 'Sam (Knight)' });
  expect((await table.matchOf(wizard)).state.fight.fighters[0].move).toEqual({ kind: 'ability', slot: 0, target: 1 });
});
