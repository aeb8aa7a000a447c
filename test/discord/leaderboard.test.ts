import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { matches, ratings } from '../../src/db/schema/index.js';
import { standingOf } from '../../src/game/arena/ratings.js';
import { prune } from '../../src/game/clock/prune.js';
import { LARGE_BOARD_LIFE_MS } from '../../src/game/records/leaderboard.js';
import { beginDuel, configure, DAY_MS, forfeit, rivals, winDuel } from '../support/arena.js';
import { arrange, fightOut, makeWinnable } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const PAIR = ['warrior name:Ann', 'knight name:Bob'];

const beat = async (winner, loser) => winDuel(world, await beginDuel(winner, loser, { rated: true }), winner, loser);
const standing = (player) => standingOf(world.game, player.guild.id, player.id);

test('a rated win shows on the ladder of that server alone, provisional ratings below established ones', async () => {
  const [ann, bob] = await rivals(world, PAIR);
  expect((await ann.run('/leaderboard')).plain).toContain('Nobody is here yet');
  expect((await beat(ann, bob)).plain).toMatch(/1500 → 1662 \(\+162\)\nProvisional \(1\/5 duels\).*1500 → 1338/s);
  expect((await bob.run('/leaderboard')).plain).toMatch(/Season 1 ends.*1\. \S+ Ann.*2\. \S+ Bob \(you\).*2 of 2/s);
  await world.db.update(ratings).set({ losses: 5 }).where(sql`player_id = ${bob.id}`);
  expect((await bob.run('/leaderboard')).plain).toMatch(/1\. \S+ Bob \(you\)\n↳ 1338 · \S+ Iron/);
  const elsewhere = world.discord.player(ann.name, { guild: 'elsewhere' });
  expect((await elsewhere.run('/leaderboard')).plain).toContain('Nobody is here yet');
});

test('farming does not pay: an instant forfeit earns nothing, nor does a fourth win in a week', async () => {
  const [ann, bob] = await rivals(world, PAIR);
  const board = await beginDuel(ann, bob, { rated: true });
  await forfeit(bob, board);
  await world.bot.idle();
  expect(board.message.plain).toContain('earns no rating');
  expect([(await standing(ann)).rating, Math.round((await standing(bob)).rating)]).toEqual([1500, 1338]);
  expect((await beat(ann, bob)).plain).toContain('Counts for 50%');
  expect((await beat(ann, bob)).plain).toContain('Counts for 25%');
  const before = await standing(ann);
  expect((await beat(ann, bob)).plain).toContain('Counts for nothing');
  expect(await standing(ann)).toEqual(before);
  expect((await beat(bob, ann)).plain).not.toContain('Counts for');
  await world.passTime(8 * DAY_MS);
  expect((await beat(ann, bob)).plain).not.toContain('Counts for');
});

test('a duel that outlasts its season is rated once, in it; the next starts halfway back and the old one is kept', async () => {
  const [ann, bob, eve] = await rivals(world, [...PAIR, 'mage name:Eve']);
  await configure(world, ann, { seasonDays: 7 });
  await beat(ann, eve);
  await world.passTime(7 * DAY_MS - 20_000);
  const board = await beginDuel(ann, bob, { rated: true });
  await world.passTime(30_000);
  await winDuel(world, board, ann, bob);
  const rows = await world.db.select().from(ratings).where(sql`player_id = ${ann.id}`);
  expect(rows).toMatchObject([{ season: 1, wins: 2 }]);
  const carried = Math.round((rows[0].rating + 1500) / 2);
  expect((await beat(bob, ann)).plain).toContain(`Rating ${carried} →`);

  const latest = await eve.run('/leaderboard');
  expect(latest.plain).toMatch(/Season 2 ends.*None yet/s);
  expect((await eve.pick(latest, 'Season 1')).plain).toMatch(/Season 1 ended.*1\. \S+ Ann.*2W 0L.*Eve \(you\)/s);
  expect((await eve.run('/leaderboard season:3')).plain).toContain('no season 3');
});

test('history and head-to-head outlive the match records', async () => {
  const [ann, bob, eve] = await rivals(world, [...PAIR, 'mage name:Eve']);
  await beat(ann, bob);
  await winDuel(world, await beginDuel(ann, eve), eve, ann);
  const history = await bob.run('/leaderboard', { player: ann });
  expect(history.plain).toMatch(/Ann's duels.*1 win, 1 loss.*Lost to Eve.*friendly.*Beat Bob.*rated \+162/s);
  expect((await bob.pick(history, /Beat Bob/, 'Replay a duel')).plain).toContain('Round 1');

  await world.passTime(31 * DAY_MS);
  await prune(world.game);
  expect(await world.db.$count(matches)).toBe(0);
  expect((await bob.pick(history, 'Eve', 'Head to head')).plain).toMatch(/Ann against Eve\n0 wins, 1 loss/);
  expect((await bob.run('/leaderboard', { versus: ann })).plain).toMatch(/Bob against Ann\n0 wins, 1 loss/);
  expect((await bob.run('/leaderboard')).plain).toContain('1662');
});

test('levels and enemies defeated leave out custom characters, and give the totals', async () => {
  const [ann, custom] = await rivals(world, ['warrior name:Ann', 'mage name:Giant health:9999']);
  const [far] = await rivals(world, ['archer']);
  for (const player of [ann, custom, far]) {
    const board = await player.run('/fight');
    await arrange(world, player, makeWinnable);
    await fightOut(player, board);
  }
  const enemies = await custom.run('/leaderboard board:enemies');
  expect(enemies.plain).toMatch(
    /2 defeated in this server, and 3 in the whole game.*1\. \S+ Ann · 1 defeated\nYour place\nNone/s,
  );
  expect((await custom.pick(enemies, 'Level')).plain).toMatch(/1\. \S+ Ann · level 2\nYour place\nNone/);
  expect((await ann.pick(enemies, 'Rating')).plain).toContain('belong to someone else');
});

test('a large server has pages, shared places, and a place for a caller beyond the last page', async () => {
  const [ann] = await rivals(world, ['warrior name:Ann']);
  const crowd = sql`from generate_series(1, 600) n`;
  await world.db.execute(sql`insert into players (id, created_at) select n::text, now() ${crowd}`);
  await world.db.execute(sql`insert into members (guild_id, player_id) select ${ann.guild.id}, n::text ${crowd}`);
  await world.db.execute(sql`insert into characters (player_id, name, search_name, class_id, slots, created_at, experience)
    select n::text, 'P' || n, 'p', 'mage', '[]', now(), (n + 1) / 2 ${crowd}`);
  const first = await ann.run('/leaderboard board:level');
  expect(first.plain).toMatch(/1\. \S+ P599.*\n1\. \S+ P600.*\n3\. .*Your place\n601 of 601/s);
  expect((await ann.press(first, 'Next (1/50)')).plain).toMatch(/^.*\n11\. /);

  await world.grant(ann, { level: 4 });
  await world.passTime(LARGE_BOARD_LIFE_MS);
  const own = await ann.press(await ann.run('/leaderboard board:level'), 'My page');
  expect(own.plain).toContain('Ann (you) · level 4');
});
