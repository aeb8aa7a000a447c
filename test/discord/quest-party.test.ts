import { expect, test } from 'vitest';
import { isMonster } from '../../src/engine/combat/state.js';
import type { Quest } from '../../src/engine/quest/state.js';
import {
  arrange,
  leaveBy,
  packsDir,
  pressOnUntil,
  questOf,
  setOutTogether,
  walkInto,
} from '../engine/quest/corridor.js';
import { useWorld } from '../support/world.js';

const world = useWorld({ packsDir });
const TURN_MS = 61_000;

async function pair(second = 'mage') {
  const [ann, bob] = [await world.hero('warrior name:Ann'), await world.hero(`${second} name:Bob`)];
  return { ann, bob, board: await setOutTogether(ann, bob) };
}

/** A fight that will last, and hurts little. */
async function longFight() {
  const { ann, bob } = await pair();
  await walkInto(world, ann, 'Barn');
  const toughen = ({ fight }: Quest) => {
    for (const monster of fight.fighters.filter(isMonster)) monster.health = monster.kit.maxHealth = 5000;
  };
  return {
    ann,
    bob,
    board: await arrange(world, ann, toughen),
    round: async () => (await questOf(world, bob)).fight.round,
  };
}

function fell({ fight, members }: Quest, index: number) {
  fight.fighters[index].health = members[index].health = 0;
}

test('the leader leaves with a share, and the rest finish', async () => {
  const { ann, bob } = await pair();
  const board = await arrange(world, ann, (quest) => Object.assign(quest, { purse: 40, worth: 70 }));
  await leaveBy(ann, board, 'Retreat');
  expect([await world.matchOf(ann), (await world.characterOf(ann)).gold]).toEqual([undefined, 20]);
  expect((await bob.run('/play')).plain).toContain('Ann turns back with 20 gold');
  expect((await pressOnUntil(bob, await walkInto(world, bob, 'Loft'), 'Victory!')).plain).toContain('Bob');
  expect((await world.characterOf(ann)).gold).toBe(20);
  expect((await world.characterOf(bob)).gold).toBeGreaterThan(40);
});

test('a silent leader holds up nothing between fights, and only two rounds in them', async () => {
  const { bob, board, round } = await longFight();
  for (const next of [2, 3]) {
    await bob.press(board, 'Attack');
    expect(await round()).toBe(next - 1);
    await world.passTime(TURN_MS);
    expect(await round()).toBe(next);
  }
  await bob.press(board, 'Attack');
  expect(await round()).toBe(4);
  const door = await walkInto(world, bob, 'Gatehouse');
  expect((await bob.press(door, 'Force it')).plain).toContain('Ann rolls');
  await walkInto(world, bob, 'Loft');
  expect((await pressOnUntil(bob, await bob.run('/play'), 'Victory!')).plain).toContain('Ann');
});

test('a fight that everyone puts down waits unharmed for days, and a pick starts the clock again', async () => {
  const { ann, bob, round } = await longFight();
  const { fight } = await questOf(world, ann);
  await world.passTime(TURN_MS);
  await world.passTime(5 * 86_400_000);
  expect((await questOf(world, ann)).fight).toEqual(fight);
  const board = await bob.run('/play');
  expect(board.plain).toContain('the fight waits for you');
  await bob.press(board, 'Attack');
  await world.passTime(TURN_MS);
  expect(await round()).toBe(2);
});

test('a player who is down can have the fight go on without a silent one', async () => {
  const { ann, bob, round } = await longFight();
  const board = await arrange(world, ann, (quest) => fell(quest, 1));
  for (const _missed of [1, 2]) {
    await bob.press(board, 'Play on');
    await world.passTime(TURN_MS);
  }
  await bob.press(board, 'Play on');
  expect(await round()).toBe(4);
});

test('fleeing in mid-round frees the round, and the last to run drags the fallen out', async () => {
  const first = await longFight();
  await first.bob.press(first.board, 'Attack');
  await leaveBy(first.ann, first.board, 'Flee');
  expect(await first.round()).toBe(2);

  const { ann, bob } = await longFight();
  const board = await arrange(world, ann, (quest) => fell(Object.assign(quest, { purse: 40, worth: 70 }), 1));
  await leaveBy(ann, board, 'Flee');
  expect([await world.matchOf(bob), (await world.characterOf(bob)).gold]).toEqual([undefined, 10]);
});

test('of two members choosing at once, one choice is taken', async () => {
  const { ann, bob } = await pair();
  const camp = await walkInto(world, ann, 'Tent');
  await Promise.all([ann.press(camp, camp.buttons[0]), bob.press(camp, camp.buttons[1])]);
  expect((await questOf(world, ann)).story).toHaveLength(1);
});

test('who tries and who lends are chosen on the board, which shows the new odds', async () => {
  const { ann, bob } = await pair();
  const door = await walkInto(world, ann, 'Gatehouse');
  expect((await ann.pick(door, 'Bob tries')).plain).toContain('Force it (strong): Bob, 2 dice');
  expect((await bob.press(door, 'Lend a die')).plain).toContain('You are the one rolling');
  expect((await ann.press(door, 'Lend a die')).plain).toMatch(/Bob, 3 dice[\s\S]*Help from Ann \+1 → 3/);
});

test('a standard character earns nothing beside a custom one', async () => {
  const { ann, bob } = await pair('mage health:9999');
  await walkInto(world, bob, 'Loft');
  const board = await arrange(world, bob, ({ fight }) => (fight.fighters[0].missedTurns = 2));
  expect((await pressOnUntil(bob, board, 'Victory!')).plain).toContain('earn nothing');
  expect(await world.characterOf(ann)).toMatchObject({ gold: 0, experience: 0, weaponId: null, armorId: null });
  expect((await world.characterOf(bob)).gold).toBeGreaterThan(0);
});
