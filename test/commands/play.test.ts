import { expect, test } from 'vitest';
import { create } from '../../commands/create.js';
import { fight } from '../../commands/fight.js';
import { play } from '../../commands/play.js';
import { ENGLISH } from '../../src/language/languages.js';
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

const labelsOf = ({ buttons }) => buttons.map(({ label }) => label);

test('shows a beginner little, and more as the player grows', async () => {
  const ann = await table.hero();
  expect(labelsOf(await ann.run(play))).toEqual(['Fight', 'Quest', 'Duel', 'Party fight', 'Sheet', 'More', 'Help']);
  await table.grant(ann, { level: 20 });
  const grown = await ann.run(play);
  expect(labelsOf(grown)).toEqual(
    expect.arrayContaining(['Daily', 'Raid', 'Descent', 'Bounties', 'Forge', 'Upgrades']),
  );
  expect(grown.plain).toContain('You have an ability upgrade to choose.');
  expect(labelsOf(await ann.as({ guildId: null }).run(play))).not.toContain('Raid');
});

test('leads even a beginner everywhere, through More', async () => {
  const ann = await table.hero();
  const home = await ann.run(play);
  const more = await ann.press(home, 'More');
  const sections = await Promise.all(['Arena', 'Hero', 'Table', 'You'].map((label) => ann.press(more, label)));
  const steps = Object.values(ENGLISH.messages.getMessage('step').attributes);
  const offered = [home, more, ...sections].flatMap(labelsOf);
  expect(steps.filter((label) => !offered.includes(label))).toEqual(['Back to the match']);
  expect(sections[2].plain).toContain('/roll');
  expect((await ann.press(sections[3], 'Preferences')).refusal).toBeNull();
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

test.each([
  'Fight',
  'Party fight',
  'Quest',
  'Duel',
  'Challenge',
  'Sheet',
  'Abilities',
  'Traits',
  'Upgrades',
  'Inventory',
  'Shop',
  'Forge',
  'Bounties',
])("%s on one character's home does nothing as another", async (label) => {
  const ann = await table.hero({ name: 'Robin' });
  await table.grant(ann, { level: 20 });
  let home = await ann.run(play);
  if (label === 'Challenge') home = await ann.press(await ann.press(home, 'More'), 'Table');
  await ann.run(create, { class: 'assassin', name: 'Shade' });
  const asked = await ann.press(home, label);
  expect(asked.plain).toContain('That screen was for Robin, and you are playing Shade');
  expect(await table.matchOf(ann)).toBeUndefined();
});
