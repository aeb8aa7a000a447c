import { afterEach, describe, expect, it } from 'vitest';
import { auditBooks } from '../../src/game/books.js';
import { heroWith, holdings, pressTenTimes } from '../support/bag.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const potions = (count) => Array(count).fill('health-potion');
const openItem = async (player, id = 'health-potion') => player.pick(await player.run('/inventory'), id);
const openWare = async (player) => player.pick(await player.run('/shop'), 'health-potion');

afterEach(async () => expect(await auditBooks(world.db)).toEqual([]));

describe('ten presses at once', () => {
  it.each([
    ['Buy for', openWare, { gold: 480, 'health-potion': 11 }],
    ['Use', openItem, { gold: 500, 'health-potion': 9 }],
    ['Sell one', async (ann) => ann.press(await openItem(ann), 'Sell'), { gold: 505, 'health-potion': 9 }],
    ['Drop one', async (ann) => ann.press(await openItem(ann), 'Drop'), { gold: 500, 'health-potion': 9 }],
  ])('of "%s" take effect once, and are all answered', async (label, open, after) => {
    const ann = await heroWith(world, { gold: 500, items: potions(10) }, 'warrior health:9999');
    await ann.run('/defend amount:5000');
    const answers = await pressTenTimes(ann, await open(ann), label);
    expect(answers.filter(({ plain }) => plain.includes('nothing was done'))).toHaveLength(9);
    expect(await holdings(world, ann)).toEqual(after);
  });

  it('of /use with one potion drink it once', async () => {
    const ann = await heroWith(world, { items: potions(1) }, 'warrior health:9999');
    await ann.run('/defend amount:5000');
    const answers = await Promise.all(Array.from({ length: 10 }, () => ann.run('/use item:health-potion')));
    expect(answers.filter(({ plain }) => plain.includes('recovers'))).toHaveLength(1);
    expect(answers.filter(({ plain }) => plain.includes('has no “Health Potion”'))).toHaveLength(9);
  });
});

it('a purchase or a potion delivered twice counts once, even across a restart', async () => {
  const ann = await heroWith(world, { gold: 100, items: potions(2) }, 'warrior health:9999');
  await ann.run('/defend amount:5000');
  const answers = [await ann.press(await openWare(ann), 'Buy for'), await ann.run('/use item:health-potion')];
  await world.restart();
  for (const answer of answers) await answer.redeliver();
  expect(await holdings(world, ann)).toEqual({ gold: 80, 'health-potion': 2 });
});

it('a reforging drawn before a restart, and then pressed ten times and delivered twice, is paid for once', async () => {
  const ann = await heroWith(world, { gold: 500, items: Array(9).fill('rusty-sword') });
  const salvaged = await ann.press(await ann.press(await ann.run('/forge'), 'Salvage'), /^Salvage for/);
  const anvil = await ann.press(salvaged, 'Weapon');
  await world.restart();
  const answers = await pressTenTimes(ann, anvil, 'Reforge');
  await answers.find(({ plain }) => plain.includes('You rolled')).redeliver();
  expect(await world.characterOf(ann)).toMatchObject({ gold: 400, scrap: 6 });
});

it('every answer to /use ends with the closing line, at the table, in a fight and when refused', async () => {
  const ann = await heroWith(world, { level: 2, items: [...potions(1), 'good-throwing-rock'] }, 'knight health:9999');
  await ann.run('/defend amount:50');
  const answers = [await ann.run('/use item:health potion'), await ann.run('/use item:Excalibur')];
  await ann.run('/fight monster:bridge-troll');
  answers.push(await ann.run('/use item:rock'), await ann.run('/use item:rock'));
  expect(answers.map(({ isPrivate }) => isPrivate)).toEqual([false, true, false, true]);
  for (const { plain } of answers) expect(plain).toMatch(/Action completed\.$/);
});
