import { expect, test } from 'vitest';
import { dailyRuns } from '../../src/db/schema/index.js';
import { dayOf } from '../../src/engine/quest/daily.js';
import type { Quest } from '../../src/engine/quest/state.js';
import { arrange, leaveBy, questOf } from '../engine/quest/corridor.js';
import { type Player, useWorld } from '../support/world.js';

const world = useWorld();

async function enter(guild: string, level = 1, creation = 'warrior') {
  const player = await world.hero(creation, { guild });
  await world.grant(player, { level });
  return { player, board: await player.run('/quest dungeon:daily') };
}

function layoutOf({ dungeon, rooms }: Quest) {
  return [
    dungeon.id,
    rooms.map(({ name, exits, contents }) => [
      name,
      exits,
      contents.monsters,
      contents.challenge?.id,
      contents.npc?.id,
    ]),
  ];
}

async function retreatFrom(player: Player, depth: number) {
  const walk = (quest: Quest) => quest.path.push(quest.rooms.findIndex((room) => room.depth === depth));
  return leaveBy(player, await arrange(world, player, walk), 'Retreat');
}

async function leaderboardOf(player: Player) {
  return (await player.press(await player.run('/quest'), 'Daily dungeon')).plain;
}

test('everyone in a server gets the same rooms, at their own level and with their own dice', async () => {
  const players = [(await enter('A')).player, (await enter('A', 25, 'mage')).player, (await enter('B')).player];
  const [ann, bob, stranger] = await Promise.all(players.map((player) => questOf(world, player)));
  expect(layoutOf(bob)).toEqual(layoutOf(ann));
  expect(layoutOf(stranger)).not.toEqual(layoutOf(ann));
  expect([ann.level, bob.level]).toEqual([1, 25]);
  expect((await world.matchOf(players[0])).seed).not.toBe((await world.matchOf(players[1])).seed);
});

test('only the first try is scored, only in its own server, and tomorrow there is another', async () => {
  const [ann, bob] = [(await enter('C')).player, (await enter('C')).player];
  expect((await retreatFrom(ann, 2)).plain).toMatch(/200 points\s+That is number 1/);
  expect((await retreatFrom(bob, 3)).plain).toMatch(/300 points\s+That is number 1/);
  expect((await ann.run('/quest dungeon:daily')).plain).toContain('practice run');
  const today = layoutOf(await questOf(world, ann));
  expect((await retreatFrom(ann, 5)).plain).toContain('not on the board');
  expect(await leaderboardOf(ann)).toMatch(new RegExp(`1\\. <@${bob.id}> 300.*\\n2\\. <@${ann.id}> 200`));
  expect(await leaderboardOf(await world.hero('mage', { guild: 'D' }))).toContain('Nobody has finished');

  await world.passTime(86_400_000);
  expect(await leaderboardOf(ann)).toMatch(
    new RegExp(`Nobody has finished[\\s\\S]*Yesterday's best\\s+1\\. <@${bob.id}>`),
  );
  expect((await ann.run('/quest dungeon:daily')).plain).toContain('your scored try');
  expect(layoutOf(await questOf(world, ann))).not.toEqual(today);
});

test('a player outside the top ten still sees their place', async () => {
  const { player } = await enter('E');
  await retreatFrom(player, 1);
  for (let rival = 0; rival < 11; rival++) {
    const { id: playerId } = await world.hero('mage', { guild: 'E' });
    const run = { className: 'Mage', level: 1, score: 1000 + rival, ending: 'victory' as const };
    await world.db.insert(dailyRuns).values({ guildId: player.guild.id, day: dayOf(world.nowMs), playerId, ...run });
  }
  expect(await leaderboardOf(player)).toMatch(
    new RegExp(`12 runs[\\s\\S]*10\\. .* 1001.*\\n12\\. <@${player.id}> 100`),
  );
});

test('a start that is refused does not use up the try', async () => {
  const ann = await world.hero('warrior', { guild: 'F' });
  const other = await ann.run('/quest dungeon:warrens');
  expect((await ann.run('/quest dungeon:daily')).plain).toContain('already in a match');
  await leaveBy(ann, other, 'Retreat');
  expect((await ann.run('/quest dungeon:daily')).plain).toContain('your scored try');
});

test('a custom character only practises, and parties and direct messages are told why not', async () => {
  expect((await enter('G', 1, 'warrior health:9999')).board.plain).toContain('practice run');
  expect((await (await world.hero()).run('/quest dungeon:daily party:true')).plain).toContain('played alone');
  expect((await (await world.hero('mage', { dm: true })).run('/quest dungeon:daily')).plain).toContain(
    'belongs to a server',
  );
});
