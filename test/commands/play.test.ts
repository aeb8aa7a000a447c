import { expect, test } from 'vitest';
import { create } from '../../commands/create.js';
import { fight } from '../../commands/fight.js';
import { play } from '../../commands/play.js';
import { isLive } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();

test.each(['Warrior', 'Mage', 'Archer', 'Assassin', 'Knight', 'Wizard'])(
  'has a newcomer fighting as a %s, under the name offered, after two presses',
  async (className) => {
    const ann = table.newcomer();
    const welcome = await ann.run(play);
    const offered = new RegExp(`(\\S+) the ${className}`).exec(welcome.plain)[1];
    const board = await ann.press(await ann.press(welcome, className), 'Fight!');
    expect([isLive(board), board.isPrivate]).toEqual([true, false]);
    for (const part of ['Round 1', 'Goblin', offered]) expect(board.plain).toContain(part);
  },
);

test('is a private home, with what to try next', async () => {
  const ann = await table.hero({ name: 'Ann' });
  await table.grant(ann, { level: 2, gold: 12_000 });
  const home = await ann.run(play);
  expect(home.isPrivate).toBe(true);
  expect(home.plain).toMatch(/Ann\n.*Level 2 Warrior · 🪙 12,000 gold.*You have 1 trait point to spend.*Win a fight/s);
});

test('brings back the open match, and home leads to it', async () => {
  const ann = await table.hero();
  const home = await ann.run(play);
  await ann.run(fight);
  expect((await ann.run(play)).plain).toContain('Round 1');
  const meanwhile = await ann.press(home, 'play:home');
  expect(meanwhile.plain).toContain('You have a fight under way.');
  expect((await ann.press(meanwhile, 'Back to the match')).plain).toContain('Round 1');
});

test.each(['Fight', 'Party fight', 'Quest', 'Duel', 'Challenge', 'Sheet', 'Abilities', 'Traits', 'Inventory', 'Shop'])(
  "%s on one character's home does nothing as another",
  async (label) => {
    const ann = await table.hero({ name: 'Robin' });
    const home = await ann.run(play);
    await ann.run(create, { class: 'assassin', name: 'Shade' });
    const asked = await ann.press(home, label);
    expect(asked.plain).toContain('That screen was for Robin, and you are playing Shade');
    expect(await table.matchOf(ann)).toBeUndefined();
  },
);
