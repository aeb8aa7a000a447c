import { describe, expect, test } from 'vitest';
import { fight } from '../../commands/fight.js';
import { play } from '../../commands/play.js';
import { setability } from '../../commands/setability.js';
import { seedHash } from '../../src/engine/dice.js';
import { fightOut, idOf, inFight, isLive, makeSturdy, makeWinnable, roundOf } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();
const TURN_MS = 61_000;
const heroes = (...names) => Promise.all(names.map((name) => table.hero({ name })));

describe('alone', () => {
  test('a new character gets a lesson, unless it seeks out a boss', async () => {
    const ann = await table.hero();
    const lesson = await ann.run(fight);
    expect(lesson.plain).toMatch(/First fight · Round 1.*➜ Intends Attack: \d+ damage/s);
    await ann.press(lesson, 'Flee');
    expect((await ann.run(fight, { monster: 'elder-wyrm' })).plain).toContain('Boss fight · Round 1');
  });

  test('suggests monsters with their levels, and refuses one that is not there', async () => {
    const ann = await table.hero();
    expect(await ann.suggest(fight, 'monster', 'skel')).toEqual([
      { name: 'Skeleton · level 1 and up', value: 'skeleton' },
    ]);
    expect((await ann.run(fight, { monster: 'teapot' })).refusal).toBe('none-so-called');
    await ann.run(fight);
    expect((await ann.run(fight)).refusal).toBe('already-in-match');
  });

  test.each([
    [2, true],
    [4, false],
  ])('at level %i, a heavy blow comes with advice: %s', async (level, isAdvised) => {
    const ann = await table.hero();
    await table.grant(ann, { level });
    const breathe = ({ fighters: [, dragon] }) => {
      dragon.move = { kind: 'ability', slot: dragon.kit.moves.findIndex(({ heavy }) => heavy), target: 1 };
    };
    const { plain } = await inFight(table, [ann], breathe, 'dragon');
    expect([plain.includes('(heavy)'), plain.includes('A heavy blow is coming')]).toEqual([true, isAdvised]);
  });

  test('a skeleton counts once, when it falls the second time', async () => {
    const ann = await table.hero({ offense: 9999, health: 9999 });
    const board = await ann.run(fight, { monster: 'skeleton' });
    const skeletons = (await table.matchOf(ann)).state.fight.fighters.slice(1);
    expect(roundOf(await fightOut(ann, board))).toBeGreaterThanOrEqual(2 * skeletons.length);
    expect((await table.characterOf(ann)).enemiesDefeated).toBe(skeletons.length);
  });

  test('defeat and flight gain nothing, and say what was used up', async () => {
    const ann = await table.hero({ class: 'wizard', health: 1, offense: 1 });
    expect((await fightOut(ann, await ann.run(fight, { monster: 'dragon' }))).plain).toContain('Defeat');
    await table.grant(ann, { items: ['health-potion'] });
    const fled = await ann.press(await ann.pick(await inFight(table, [ann]), 'Health Potion'), 'Flee');
    expect(fled.plain).toMatch(/You got away.*Used up: \S+ Health Potion\./s);
    expect(await table.characterOf(ann)).toMatchObject({ experience: 0, gold: 0, enemiesDefeated: 0 });
    expect(await table.matchOf(ann)).toBeUndefined();
  });

  test('the highest level is not told of experience', async () => {
    const ann = await table.hero();
    await table.grant(ann, { level: 30 });
    const { plain } = await fightOut(ann, await inFight(table, [ann], makeWinnable));
    expect([/\+\d+ gold/.test(plain), plain.includes('experience')]).toEqual([true, false]);
  });

  test('Fight again brings the same monster for whoever presses it', async () => {
    const [ann, bob] = await heroes('Ann', 'Bob');
    await bob.press(await ann.press(await ann.run(fight, { monster: 'skeleton' }), 'Flee'), 'Fight again');
    expect([(await table.matchOf(bob)).state.monsterId, await table.matchOf(ann)]).toEqual(['skeleton', undefined]);
  });

  test("a Mage's swap takes no turn, and an older board's ability then casts nothing", async () => {
    const ann = await table.hero('mage');
    const old = await inFight(table, [ann]);
    const board = await ann.run(setability, { type: 'ice', power: 10 });
    expect([roundOf(board), board.buttons[2].label]).toEqual([1, expect.stringContaining('Ice Shard')]);
    expect((await ann.press(old, 'Fireball')).refusal).toBe('move-slots-changed');
    expect((await ann.pick(old, 'Fireball')).refusal).toBe('move-slots-changed');
    expect((await ann.press(board, 'Ice Shard')).plain).toMatch(/Round 2.*Ice Shard/s);
  });

  test('the guide explains anyone, and holds the whole hash of the seed', async () => {
    const ann = await table.hero();
    const guide = await ann.press(await inFight(table, [ann]), 'Guide');
    expect([guide.isPrivate, guide.plain]).toEqual([
      true,
      expect.stringContaining(seedHash((await table.matchOf(ann)).seed)),
    ]);
    expect((await ann.pick(guide, 'Goblin')).plain).toMatch(/Strength \d+, Magic \d+/);
  });
});

describe('a lobby', () => {
  test('is started by its leader, and led by the next when they leave', async () => {
    const [ann, bob] = await heroes('Sam', 'Sam');
    const lobby = await bob.press(await ann.run(fight, { party: true }), 'Join');
    expect(lobby.plain).toMatch(/Sam \(1\), level 1 Warrior · leader\n.*Sam \(2\)/);
    expect((await bob.press(lobby, 'Join')).refusal).toBe('lobby-already-in');
    expect((await bob.press(lobby, 'Start')).plain).toContain('Sam (1) leads this party');
    await ann.press(lobby, 'Leave');
    expect(roundOf(await bob.press(lobby, 'Start'))).toBe(1);
    expect(await table.matchOf(ann)).toBeUndefined();
    expect((await ann.press(lobby, 'Join')).refusal).toBe('lobby-not-gathering');
  });

  test('breaks up by itself', async () => {
    const ann = await table.hero();
    const lobby = await ann.run(fight, { party: true });
    await table.passTime(11 * 60_000);
    expect([(await ann.press(lobby, 'Start')).plain, await table.matchOf(ann)]).toEqual([
      expect.stringContaining('disbanded'),
      undefined,
    ]);
  });
});

describe('in a party', () => {
  test("nobody picks from another's menu, and a Wizard finds a heal for an ally among their own abilities", async () => {
    const [ann, bob] = [await table.hero({ name: 'Ann' }), await table.hero({ class: 'wizard', name: 'Bob' })];
    const board = await inFight(table, [ann, bob], (position) => {
      makeSturdy(position);
      position.fighters[0].health = 1000;
    });
    expect((await ann.pick(board, 'Mend → Ann')).plain).toContain("Bob's moves");
    const own = await bob.press(board, 'My abilities');
    expect([own.isPrivate, own.plain]).toEqual([true, expect.stringContaining('Heals self or an ally')]);
    expect((await bob.pick(own, 'Mend → Ann')).plain).toContain('Bob: Mend. Nobody else sees your pick');
    expect((await ann.press(board, 'Defend')).plain).toMatch(/Ann healed \d+/);
  });

  test('Flee asks first; then the monsters turn on whoever stays, and the leaver is free and unpaid', async () => {
    const [ann, bob] = await heroes('Ann', 'Bob');
    const board = await inFight(table, [ann, bob], (position) => {
      makeWinnable(position);
      for (const monster of position.fighters.slice(2)) monster.move = { kind: 'attack', target: 1 };
    });
    await ann.press(board, 'Attack');
    const asked = await bob.press(board, 'Flee');
    expect([asked.isPrivate, asked.plain]).toEqual([true, expect.stringContaining('give up your share')]);
    await bob.press(asked, 'Yes, leave');
    const after = await ann.run(play);
    expect(after.plain).toMatch(/Round 1.*turns on Ann.*Intends Attack on Ann/s);
    expect(after.plain).not.toContain('on Bob');
    expect(isLive(await bob.run(fight))).toBe(true);
    const result = await fightOut(ann, after);
    expect([(await table.characterOf(ann)).gold, (await table.characterOf(bob)).gold]).toEqual([12, 0]);
    expect(idOf(result, 'Fight again')).toBe('fight:gather:goblin');
  });

  test('a silent member left standing fights on by instinct, and the fallen are paid', async () => {
    const [ann, bob] = await heroes('Ann', 'Bob');
    const board = await inFight(table, [ann, bob], (position) => {
      makeWinnable(position);
      position.fighters[0].health = 0;
      position.fighters[1].missedTurns = 1;
    });
    expect((await ann.press(board, 'Flee')).plain).toContain('you still share in a victory');
    while (await table.matchOf(ann)) await table.passTime(TURN_MS);
    expect((await table.characterOf(ann)).gold).toBe(12);
  });

  test('the board warns before a fight that all have left is called off', async () => {
    const [ann, bob] = await heroes('Ann', 'Bob');
    expect((await inFight(table, [ann, bob])).plain).toContain('Picks close');
    await table.passTime(TURN_MS);
    expect((await ann.run(play)).plain).toContain('With no pick, the fight is called off');
  });
});
