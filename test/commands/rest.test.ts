import { expect, test } from 'vitest';
import { create } from '../../commands/create.js';
import { defend } from '../../commands/defend.js';
import { fight } from '../../commands/fight.js';
import { rest } from '../../commands/rest.js';
import { status } from '../../commands/status.js';
import { useTable } from '../support/table.js';

const table = useTable();
const ANN = { name: 'Ann', health: 1000, offense: 1, defense: 0 };

test('heals the damage of table play, for the channel to see', async () => {
  const ann = await table.hero(ANN);
  const hit = await ann.run(defend, { amount: 60 });
  const rested = await ann.press(hit, 'Rest');
  expect([rested.isPrivate, rested.plain]).toEqual([false, expect.stringMatching(/Ann rests.*Ann: 1000\/1000 HP/s)]);
});

test('in mid-fight gives the health of the fight, as /status does, and heals none of it', async () => {
  const ann = await table.hero(ANN);
  const healthNow = async () => (await table.matchOf(ann)).state.fight.fighters[0].health;
  await ann.run(fight, { monster: 'bridge-troll' });
  while ((await healthNow()) === 1000) await ann.run(defend);
  const health = await healthNow();
  for (const command of [rest, status]) expect((await ann.run(command)).plain).toContain(`Ann: ${health}/1000 HP`);
  expect(await healthNow()).toBe(health);
});

test("one character's Rest button does not heal another", async () => {
  const ann = await table.hero(ANN);
  const hit = await ann.run(defend, { amount: 60 });
  await ann.run(create, { class: 'wizard', name: 'Shade' });
  await ann.run(defend, { amount: 5 });
  expect((await ann.press(hit, 'Rest')).refusal).toBe('other-character');
  expect((await table.characterOf(ann)).tableDamage).toBe(5);
  expect((await ann.press(hit, 'rest:now')).plain).toContain('Shade rests');
});

test('offers a newcomer a class', async () => {
  expect((await table.newcomer().run(rest)).plain).toContain('Welcome to Dicehold');
});
