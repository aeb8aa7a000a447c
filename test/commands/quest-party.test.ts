import { expect, test } from 'vitest';
import { play } from '../../commands/play.js';
import { isMonster } from '../../src/engine/combat/state.js';
import { packsDir } from '../engine/quest/corridor.js';
import { arrange, leaveBy, pressOnUntil, questOf, setOutTogether, walkInto } from '../support/quests.js';
import { useTable } from '../support/table.js';

const table = useTable({ packsDir });
const TURN_MS = 61_000;

async function pair(second = {}) {
  const [ann, bob] = [
    await table.hero({ class: 'warrior', name: 'Ann' }),
    await table.hero({ class: 'mage', name: 'Bob', ...second }),
  ];
  return { ann, bob, board: await setOutTogether(ann, bob) };
}

/** A fight that will last, and hurts little. */
async function longFight() {
  const { ann, bob } = await pair();
  await walkInto(table, ann, 'Barn');
  const toughen = ({ fight }) => {
    for (const monster of fight.fighters.filter(isMonster)) monster.health = monster.kit.maxHealth = 5000;
  };
  return {
    ann,
    bob,
    board: await arrange(table, ann, toughen),
    round: async () => (await questOf(table, bob)).fight.round,
  };
}

function fell({ fight, members }, index) {
  fight.fighters[index].health = members[index].health = 0;
}

test('the leader leaves with a share, and the rest finish', async () => {
  const { ann, bob } = await pair();
  const board = await arrange(table, ann, (quest) => Object.assign(quest, { purse: 40, worth: 70 }));
  await leaveBy(ann, board, 'Retreat');
  expect([await table.matchOf(ann), (await table.characterOf(ann)).gold]).toEqual([undefined, 20]);
  expect((await bob.run(play)).plain).toContain('Ann turns back with 20 gold');
  expect((await pressOnUntil(bob, await walkInto(table, bob, 'Loft'), 'Victory!')).plain).toContain('Bob');
  expect((await table.characterOf(ann)).gold).toBe(20);
  expect((await table.characterOf(bob)).gold).toBeGreaterThan(40);
});

test('a silent leader holds up nothing between fights, and only two rounds in them', async () => {
  const { bob, round } = await longFight();
  for (const next of [2, 3]) {
    await bob.press(await bob.run(play), 'Attack');
    expect(await round()).toBe(next - 1);
    await table.passTime(TURN_MS);
    expect(await round()).toBe(next);
  }
  await bob.press(await bob.run(play), 'Attack');
  expect(await round()).toBe(4);
  const door = await walkInto(table, bob, 'Gatehouse');
  expect((await bob.press(door, 'Force it')).plain).toContain('Ann rolls');
  await walkInto(table, bob, 'Loft');
  expect((await pressOnUntil(bob, await bob.run(play), 'Victory!')).plain).toContain('Ann');
});

test('a fight that everyone puts down waits unharmed for days, and a pick starts the clock again', async () => {
  const { ann, bob, round } = await longFight();
  const { fight } = await questOf(table, ann);
  await table.passTime(TURN_MS);
  await table.passTime(5 * 86_400_000);
  expect((await questOf(table, ann)).fight).toEqual(fight);
  const board = await bob.run(play);
  expect(board.plain).toContain('the fight waits for you');
  await bob.press(await bob.run(play), 'Attack');
  await table.passTime(TURN_MS);
  expect(await round()).toBe(2);
});

test('a player who is down can have the fight go on without a silent one', async () => {
  const { ann, bob, round } = await longFight();
  await arrange(table, ann, (quest) => fell(quest, 1));
  for (const _missed of [1, 2]) {
    await bob.press(await bob.run(play), 'Play on');
    await table.passTime(TURN_MS);
  }
  await bob.press(await bob.run(play), 'Play on');
  expect(await round()).toBe(4);
});

test('fleeing in mid-round frees the round, and the last to run drags the fallen out', async () => {
  const first = await longFight();
  // Whoever a monster turns on picks afresh, so this one is after Bob already.
  const aimAtBob = ({ fight }) => fight.fighters.filter(isMonster).map(({ move }) => (move.target = 1));
  await table.changeMatch(first.ann, aimAtBob);
  await first.bob.press(first.board, 'Attack');
  await leaveBy(first.ann, first.board, 'Flee');
  expect(await first.round()).toBe(2);

  const { ann, bob } = await longFight();
  const board = await arrange(table, ann, (quest) => fell(Object.assign(quest, { purse: 40, worth: 70 }), 1));
  await leaveBy(ann, board, 'Flee');
  expect([await table.matchOf(bob), (await table.characterOf(bob)).gold]).toEqual([undefined, 10]);
});

test('who tries and who lends are chosen on the board, which shows the new odds and what each stands to lose', async () => {
  const { ann, bob } = await pair();
  const door = await ann.pick(await walkInto(table, ann, 'Gatehouse'), 'Bob tries');
  expect(door.plain).toContain('Force it (strong): Bob, 2 dice');
  expect((await bob.press(door, 'Lend a die')).plain).toContain('You are the one rolling');
  const lent = await ann.press(door, 'Lend a die');
  expect(lent.plain).toMatch(/Bob, 3 dice[\s\S]*Help from Ann \+1 → 3/);

  const [, bobs, anns] = /Failing costs Bob (\d+) health and Ann (\d+) health/.exec(lent.plain).map(Number);
  const roll = { pool: { trait: 'strong', sources: [] }, difficulty: 3, faces: [1, 1, 1] };
  const failed = await arrange(table, ann, ({ visit }) => (visit.pending = { approach: 0, trier: 1, roll }));
  const healths = async () => (await questOf(table, ann)).members.map(({ health }) => health);
  const before = await healths();
  await bob.press(failed, 'Let it stand');
  expect(await healths()).toEqual([before[0] - anns, before[1] - bobs]);
});

test('Retreat promises each member of a mixed party what it pays them', async () => {
  const [ann, bob] = [await table.hero({ name: 'Ann' }), await table.hero({ name: 'Bob' })];
  await table.grant(bob, { level: 9 });
  await setOutTogether(ann, bob);
  await arrange(table, ann, (quest) => Object.assign(quest, { purse: 30, worth: 70 }));
  const paid = [];
  for (const member of [ann, bob]) {
    const board = await member.run(play);
    const [, promised] = /your finds and (\d+) gold/.exec((await member.press(board, 'Retreat')).plain);
    await leaveBy(member, board, 'Retreat');
    paid.push((await table.characterOf(member)).gold);
    expect(paid.at(-1)).toBe(Number(promised));
  }
  expect(paid).toEqual([5, 15]);
});

test('a standard character earns nothing beside a custom one', async () => {
  const { ann, bob } = await pair({ health: 9999 });
  await walkInto(table, bob, 'Loft');
  const board = await arrange(table, bob, ({ fight }) => (fight.fighters[0].missedTurns = 2));
  expect((await pressOnUntil(bob, board, 'Victory!')).plain).toContain('earn nothing');
  expect(await table.characterOf(ann)).toMatchObject({ gold: 0, experience: 0, weaponId: null, armorId: null });
  expect((await table.characterOf(bob)).gold).toBeGreaterThan(0);
});
