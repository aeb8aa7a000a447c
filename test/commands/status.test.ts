import { expect, test } from 'vitest';
import { play } from '../../commands/play.js';
import { status } from '../../commands/status.js';
import { useTable } from '../support/table.js';

const table = useTable();

test('shows the sheet to the channel', async () => {
  const ann = await table.hero({ class: 'warrior', name: 'Thorin', health: 100 });
  const sheet = await ann.run(status);
  expect(sheet.plain).toContain('Thorin: 100/100 HP');
  expect(sheet.isPrivate).toBe(false);
});

test("shows another player's sheet, and says so when they have none", async () => {
  const [ann, bob] = [await table.hero(), await table.hero({ name: 'Bobbin' })];
  expect((await ann.run(status, { player: bob })).plain).toContain('Bobbin');

  const refused = await ann.run(status, { player: table.newcomer({ name: 'Cy' }) });
  expect(refused.refusal).toBe('player-has-no-character');
  expect(refused.plain).toContain('“Cy” has no character yet. Anyone can make one with /play.');
});

test('offers a newcomer a class', async () => {
  expect((await table.newcomer().run(status)).plain).toContain('Welcome to Dicehold');
});

test('opens from home, in its place', async () => {
  const ann = await table.hero({ name: 'Thorin' });
  const sheet = await ann.press(await ann.run(play), 'Sheet');
  expect([sheet.isUpdate, sheet.isPrivate]).toEqual([true, true]);
  expect(sheet.plain).toContain('Thorin');
});

test('lists gear and traits, and says nothing of experience at the top level', async () => {
  const ann = await table.hero();
  await table.grant(ann, { level: 30, items: ['rusty-sword'] });
  const sheet = await ann.run(status);
  expect(sheet.plain).toMatch(/Level 30 Warrior.*Rusty Sword \(\+\d+\)\nNo armor.*15 points to spend/s);
  expect(sheet.plain + JSON.stringify(sheet.picture)).not.toMatch(/experience|to level/i);
});
