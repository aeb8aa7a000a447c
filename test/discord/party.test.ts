import { describe, expect, test } from 'vitest';
import { charactersOf } from '../../src/game/characters/store.js';
import { arrange, fightOut, idOf, isLive, makeSturdy, makeWinnable, roundOf, setOut } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const TURN_MS = 61_000;

async function party(creations, change = makeSturdy) {
  const players = [];
  for (const creation of creations) players.push(await world.hero(creation));
  const board = await setOut(players);
  await arrange(world, players[0], change);
  await world.bot.idle();
  return { players, board };
}

async function attackUntilOver(players, board) {
  while (isLive(board.message)) {
    for (const player of players) if (isLive(board.message)) await player.press(board, 'Attack');
  }
  return board.message;
}

describe('a lobby', () => {
  test('gives its last seat to exactly one of those who press together', async () => {
    const players = await Promise.all(Array.from({ length: 6 }, () => world.hero()));
    const lobby = await players[0].run('/fight party:true');
    const customId = idOf(lobby, 'Join');
    const replies = await Promise.all(players.slice(1).map((player) => player.press(lobby, { customId })));
    await world.bot.idle();
    expect(replies.filter(({ plain }) => plain.includes('party is full'))).toHaveLength(2);
    expect(lobby.message.plain).toContain('(4/4)');
  });

  test('takes someone with no character in two presses', async () => {
    const [ann, bob] = [await world.hero(), world.newcomer()];
    const lobby = await ann.run('/fight party:true');
    await bob.press(await bob.press(lobby, 'Join'), 'Wizard');
    await world.bot.idle();
    expect(lobby.message.plain).toMatch(/\(2\/4\).*Wizard/s);
  });

  test('warns of a custom character, beside whom standard ones then earn nothing', async () => {
    const [ann, bob] = [await world.hero('warrior'), await world.hero('warrior offense:900')];
    const lobby = await ann.run('/fight party:true monster:goblin');
    const unwarnedStart = idOf(lobby, 'Start');
    expect((await bob.press(lobby, 'Join')).plain).toContain('standard members earn nothing');
    expect(isLive(await ann.press(lobby, { customId: unwarnedStart }))).toBe(false);
    await ann.press(lobby, 'Start');
    await arrange(world, ann, makeWinnable);
    await attackUntilOver([ann, bob], lobby);
    expect(await world.characterOf(ann)).toMatchObject({ experience: 0, gold: 0, enemiesDefeated: 0 });
    expect((await world.characterOf(bob)).experience).toBeGreaterThan(0);
  });
});

describe('picks', () => {
  test('are secret: the board is the same whatever was picked, and a command is answered in private', async () => {
    const { players, board } = await party(['warrior name:Ann', 'wizard name:Bob']);
    const [ann, bob] = players;
    const attacked = await ann.press(board, 'Attack');
    const defended = await ann.press(board, 'Defend');
    expect([defended.embeds, defended.menus, defended.buttons]).toEqual([
      attacked.embeds,
      attacked.menus,
      attacked.buttons,
    ]);
    expect(defended.plain).toMatch(/✅ Ann.*⏳ Bob/s);
    expect((await bob.run('/attack')).isPrivate).toBe(true);
    await world.bot.idle();
    expect(roundOf(board.message)).toBe(2);
    expect(board.message.plain).not.toContain('Ann attacked');
  });

  test('made together resolve the round once, and the board ends up current', async () => {
    const { players, board } = await party(['warrior', 'mage', 'archer', 'knight']);
    for (let round = 2; round <= 4; round++) {
      const customId = idOf(board.message, 'Attack');
      await Promise.all(players.map((player) => player.press(board, { customId })));
      await world.bot.idle();
      expect(roundOf(board.message)).toBe(round);
    }
  });

  test('are not awaited from one who is down, who still shares in the victory', async () => {
    const { players, board } = await party(['warrior', 'mage', 'archer'], (fight) => {
      makeWinnable(fight);
      fight.fighters[2].health = 0;
    });
    expect((await players[2].press(board, 'Attack')).plain).toContain('You are down');
    expect((await attackUntilOver(players.slice(0, 2), board)).plain).toContain('Victory');
    for (const player of players) expect((await world.characterOf(player)).experience).toBe(20);
  });
});

describe('the clock', () => {
  test('gives a slow player a move, then stops waiting for them until they return', async () => {
    const { players, board } = await party(['warrior name:Ann', 'mage name:Bob']);
    const [ann, bob] = players;
    for (const round of [2, 3]) {
      await ann.press(board, 'Attack');
      await world.passTime(TURN_MS);
      expect(board.message.plain).toMatch(new RegExp(`Round ${round}.*Bob did not choose`, 's'));
    }
    expect(roundOf(await ann.press(board, 'Attack'))).toBe(4);
    await bob.press(board, 'Attack');
    expect(roundOf(await ann.press(board, 'Attack'))).toBe(5);
    expect(roundOf(await ann.press(board, 'Attack'))).toBe(5);
  });

  test('runs out after 16 minutes too, and ends a fight that everyone has left', async () => {
    const { players, board } = await party(['warrior', 'mage']);
    await world.passTime(16 * 60_000);
    expect(roundOf(board.message)).toBe(2);
    await world.passTime(TURN_MS);
    expect([isLive(board.message), await world.matchOf(players[0])]).toEqual([false, undefined]);
  });

  test('stops for downtime', async () => {
    const { players } = await party(['warrior', 'mage']);
    await world.restart({ downForMs: 3_600_000 });
    await world.passTime(55_000);
    expect((await world.matchOf(players[0])).state.fight.round).toBe(1);
    await world.passTime(25_000);
    expect((await world.matchOf(players[0])).state.fight.round).toBe(2);
  });
});

test('a deleted board comes back with the next move by command', async () => {
  const { players, board } = await party(['warrior', 'mage']);
  world.discord.standIn.faults.deleteMessage(board);
  const reply = await players[1].run('/attack');
  await world.bot.idle();
  expect(roundOf(await players[0].press(reply.followUps[0], 'Attack'))).toBe(2);
});

test('mixed levels fight at the highest and are each paid at their own', async () => {
  const [ann, bob] = [await world.hero(), await world.hero()];
  await world.grant(bob, { level: 11 });
  const before = (await world.characterOf(bob)).experience;
  const board = await setOut([ann, bob]);
  expect((await world.matchOf(ann)).state.fight.fighters.map(({ kit }) => kit.level)).not.toContain(1);
  await arrange(world, ann, makeWinnable);
  await attackUntilOver([ann, bob], board);
  expect([(await world.characterOf(ann)).experience, (await world.characterOf(bob)).experience - before]).toEqual([
    20, 70,
  ]);
});

test('a player brings and controls their own other characters', async () => {
  const ann = await world.hero('wizard name:Odo');
  await ann.run('/create class:knight name:Kay');
  const lobby = await ann.run('/fight party:true monster:goblin');
  await ann.pick(await ann.press(lobby, 'Bring another'), 'Odo');
  await world.bot.idle();
  const board = await ann.press(lobby, 'Start');
  await arrange(world, ann, makeWinnable);
  expect(roundOf(await ann.pick(board, 'Defend', 'Odo'))).toBe(1);
  expect(roundOf(await ann.pick(board, 'Defend', 'Kay'))).toBe(2);
  // A lone player's quicker win over a monster of their choice would pay less.
  await arrange(world, ann, (fight) => Object.assign(fight, { round: 5 }));
  await fightOut(ann, board.message);
  expect((await charactersOf(world.db, ann.id)).map(({ experience }) => experience)).toEqual([20, 20]);
});
