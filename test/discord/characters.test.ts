import { expect, test } from 'vitest';
import { charactersOf } from '../../src/game/characters/store.js';
import { pressTenTimes } from '../support/bag.js';
import { isLive } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();

test('a newcomer is fighting after /play and two presses', async () => {
  const ann = world.newcomer();
  const board = await ann.press(await ann.press(await ann.run('/play'), 'Mage'), 'Fight!');
  expect([isLive(board), board.isPrivate]).toEqual([true, false]);
});

test('ten presses of a class at once make one character', async () => {
  const ann = world.newcomer();
  await pressTenTimes(ann, await ann.run('/play'), 'Knight');
  expect(await charactersOf(world.db, ann.id)).toHaveLength(1);
});

test('ten presses of a trait at once spend one point', async () => {
  const ann = await world.hero();
  await world.grant(ann, { level: 6 });
  await pressTenTimes(ann, await ann.run('/character traits'), 'Clever');
  expect((await world.characterOf(ann)).training).toEqual({ clever: 1 });
});

test('a name is asked for in a form, after a button or a command', async () => {
  const ann = world.newcomer();
  const form = await ann.press(await ann.run('/create health:77'), 'Archer');
  expect((await ann.submit(form, { Name: 'Zoë' })).plain).toContain('Zoë: 77/77 HP');
  expect((await ann.submit(await ann.run('/create class:MAGE'), { Name: '勇者' })).plain).toContain('勇者 the Mage');
});

test("the buttons of a sheet are its caller's alone", async () => {
  const [ann, bob] = [await world.hero(), await world.hero()];
  const refusal = await bob.press(await ann.run('/status'), 'Fight');
  expect([refusal.isPrivate, await world.matchOf(bob)]).toEqual([true, undefined]);
});
