import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { leaderboard } from '../../commands/leaderboard.js';
import { matches, ratings } from '../../src/db/schema/index.js';
import { standingOf } from '../../src/game/arena/ratings.js';
import { prune } from '../../src/game/clock/prune.js';
import { LARGE_BOARD_LIFE_MS } from '../../src/game/records/ranking.js';
import { changeSettings } from '../../src/game/settings/change.js';
import { accepted, beat, DAY_MS, forfeit, heroesNamed, winDuel } from '../support/arena.js';
import { arrange, fightOut, inFight, makeSturdy, makeWinnable } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();

const standing = (member) => standingOf(table.game, table.guildId, member.id);
const setRating = (member, figures) => table.db.update(ratings).set(figures).where(sql`player_id = ${member.id}`);

describe('the ladder', () => {
  test('is one server’s, puts provisional ratings last, and shows how each class has done', async () => {
    const [ann, bob] = [await table.hero({ name: 'Ann' }), await table.hero({ name: 'Bob', class: 'knight' })];
    expect((await ann.run(leaderboard)).plain).toContain('Nobody is here yet');
    const result = await beat(table, ann, bob);
    expect(result.plain).toMatch(/1500 → 1662 \(\+162\)\nProvisional \(1\/5 duels\).*1500 → 1338/s);
    const board = (await bob.run(leaderboard)).plain;
    expect(board).toMatch(/Season 1 ends.*1\. \S+ Ann.*2\. \S+ Bob \(you\).*2 of 2/s);
    expect(board).toMatch(/Knight · 1 pick \(50%\) · wins 0%\n\S+ Warrior · 1 pick \(50%\) · wins 100%/);
    await setRating(bob, { losses: 5 });
    expect((await bob.run(leaderboard)).plain).toMatch(/1\. \S+ Bob \(you\) · score 757\n↳ Rating 1338 · \S+ Iron/);
    expect((await ann.as({ guildId: table.newId() }).run(leaderboard)).plain).toContain('Nobody is here yet');
  });

  test('goes by rating less its uncertainty, which grows while a player is away', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    await beat(table, ann, bob);
    await setRating(ann, { rating: 1800, deviation: 60, wins: 9 });
    await setRating(bob, { rating: 1850, deviation: 100, wins: 9 });
    const board = (await ann.run(leaderboard)).plain;
    expect(board).toMatch(/1\. \S+ Ann \(you\) · score 1680\n↳ Rating 1800 · \S+ Silver.*2\. \S+ Bob · score 1650/s);
    expect(board).toContain('Gold takes wins over 3 more established players.');
    await setRating(ann, { playedAt: new Date(table.nowMs - 20 * DAY_MS) });
    await setRating(bob, { rating: 1848 });
    expect((await ann.run(leaderboard)).plain).toMatch(/1\. \S+ Ann \(you\) · score 1648.*\n1\. \S+ Bob · score 1648/s);
  });

  test('pays nothing for an instant forfeit, which uses up no allowance, nor for a fourth win in a week', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    for (const _ of [1, 2, 3]) {
      const result = await forfeit(bob, await accepted(ann, bob, { rated: true }));
      expect(result.board.plain).toContain('earns no rating');
    }
    expect([await standing(ann), await standing(bob)]).toMatchObject([{ rating: 1500 }, { losses: 3 }]);
    expect((await beat(table, ann, bob)).plain).not.toContain('Counts for');
    expect((await beat(table, ann, bob)).plain).toContain('Counts for 50%');
    expect((await beat(table, ann, bob)).plain).toContain('Counts for 25%');
    const before = await standing(ann);
    expect((await beat(table, ann, bob)).plain).toContain('Counts for nothing');
    expect(await standing(ann)).toEqual(before);
    expect((await beat(table, bob, ann)).plain).not.toContain('Counts for');
    table.nowMs += 8 * DAY_MS;
    expect((await beat(table, ann, bob)).plain).not.toContain('Counts for');
  });

  test('pays a tenth for an opponent who defends three times and forfeits', async () => {
    const [ann, alt] = await heroesNamed(table, 'Ann', 'Alt');
    let board = await accepted(ann, alt, { rated: true });
    await arrange(table, ann, makeSturdy);
    for (const _ of [1, 2, 3]) {
      await alt.press(board, 'Defend');
      board = await ann.press(board, 'Attack');
    }
    expect((await forfeit(alt, board)).board.plain).toMatch(/1500 → 1516 .*10%: one side hardly fought/s);
    expect((await ann.run(leaderboard)).plain).not.toContain('Classes this season');
  });

  test('counts each established opponent once towards the top tiers, and a newcomer for little', async () => {
    const [ann, bob, cat, dan] = await heroesNamed(table, 'Ann', 'Bob', 'Cat', 'Dan');
    for (const opponent of [ann, ann, cat, cat, dan]) await beat(table, opponent, bob);
    expect((await standing(ann)).beaten).toBe(0);
    await beat(table, dan, bob);
    expect((await beat(table, dan, bob)).plain).toContain('the other player is new to this ladder');
    expect((await standing(dan)).beaten).toBe(1);
  });

  test('rates a duel that outlasts its season once, in it; the next starts halfway back and the old one is kept', async () => {
    const [ann, bob, eve] = await heroesNamed(table, 'Ann', 'Bob', 'Eve');
    await changeSettings(table.game, ann.request().caller, () => ({ seasonDays: 7 }));
    await beat(table, ann, eve);
    table.nowMs += 7 * DAY_MS - 20_000;
    const board = await accepted(ann, bob, { rated: true });
    table.nowMs += 30_000;
    await winDuel(table, board, ann, bob);
    const rows = await table.db.select().from(ratings).where(sql`player_id = ${ann.id}`);
    expect(rows).toMatchObject([{ season: 1, wins: 2 }]);
    expect((await beat(table, bob, ann)).plain).toContain(`Rating ${Math.round((rows[0].rating + 1500) / 2)} →`);

    const latest = await eve.run(leaderboard);
    expect(latest.plain).toMatch(/Season 2 ends.*None yet/s);
    expect((await eve.pick(latest, 'Season 1')).plain).toMatch(/Season 1 ended.*1\. \S+ Ann.*2W 0L.*Eve \(you\)/s);
    expect((await eve.run(leaderboard, { season: 3 })).plain).toContain('no season 3. Its latest is season 2.');
    expect((await eve.run(leaderboard, { season: 1, board: 'level' })).refusal).toBe('leaderboard-refusal.seasonless');
  });
});

test('history and head-to-head outlive the match records', async () => {
  const [ann, bob, eve] = await heroesNamed(table, 'Ann', 'Bob', 'Eve');
  await beat(table, ann, bob);
  await winDuel(table, await accepted(ann, eve), eve, ann);
  const history = await bob.run(leaderboard, { player: ann });
  expect(history.plain).toMatch(/Ann's duels.*1 win, 1 loss in.*Lost to Eve.*friendly.*Beat Bob.*rated \+162/s);
  expect((await bob.pick(history, /Beat Bob/)).plain).toContain('Round 1');

  table.nowMs += 31 * DAY_MS;
  await prune(table.game);
  expect(await table.db.$count(matches, sql`guild_id = ${table.guildId}`)).toBe(0);
  expect((await bob.pick(history, eve)).plain).toMatch(/Ann against Eve\n0 wins, 1 loss/);
  expect((await bob.run(leaderboard, { versus: ann })).plain).toMatch(/Bob against Ann\n0 wins, 1 loss/);
  expect((await bob.run(leaderboard)).plain).toContain('1662');
  expect((await bob.run(leaderboard, { player: table.newcomer() })).plain).toContain('Duels of a player who has no');
});

test('namesakes are told apart, and a right-to-left name keeps its figures after it', async () => {
  const [sam, other, noa] = await heroesNamed(table, 'Sam', 'Sam', 'נועה');
  await beat(table, noa, sam);
  expect((await beat(table, noa, other)).plain).toContain('\u2068נועה\u2069 1–0 Sam');
  expect((await noa.run(leaderboard)).plain).toMatch(/\u2068נועה\u2069 \(you\) · score \d+.*Sam \(1\).*Sam \(2\)/s);
  const history = await noa.run(leaderboard, { player: noa });
  expect(history.plain).toMatch(/Beat Sam \(2\).*Beat Sam \(1\)/s);
  expect(history.menus[0].options.find(({ value }) => value === other.id).label).toBe('Sam (2)');
});

test('levels and enemies defeated leave out custom characters, and give the totals', async () => {
  const [ann, custom] = [await table.hero({ name: 'Ann' }), await table.hero({ class: 'mage', health: 9999 })];
  const far = await table.hero('archer', { guildId: table.newId() });
  for (const player of [ann, custom, far]) await fightOut(player, await inFight(table, [player], makeWinnable));
  const enemies = await custom.run(leaderboard, { board: 'enemies' });
  expect(enemies.plain).toMatch(
    /2 defeated in this server, and 3 in the whole game.*1\. \S+ Ann · 1 defeated\nYour place\nNone/s,
  );
  expect((await custom.pick(enemies, 'Level')).plain).toMatch(/1\. \S+ Ann · level \d\nYour place\nNone/);
  expect((await ann.pick(enemies, 'Rating')).refusal).toBe('not-your-buttons');
  expect((await ann.as({ guildId: null }).run(leaderboard)).refusal).toBe('arena-needs-server.leaderboards');
});

test('a large server has pages, shared places, and a place for a caller beyond the last page', async () => {
  const ann = await table.hero({ name: 'Ann' });
  const crowd = sql`from generate_series(1, 600) n`;
  await table.db.execute(sql`insert into players (id, created_at) select n::text, now() ${crowd}`);
  await table.db.execute(sql`insert into members (guild_id, player_id) select ${table.guildId}, n::text ${crowd}`);
  await table.db.execute(sql`insert into characters (player_id, name, search_name, class_id, slots, created_at, experience)
    select n::text, 'P' || n, 'p', 'mage', '[]', now(), (n + 1) / 2 ${crowd}`);
  const first = await ann.run(leaderboard, { board: 'level' });
  expect(first.plain).toMatch(/1\. \S+ P599.*\n1\. \S+ P600.*\n3\. .*Your place\n601 of 601/s);
  expect((await ann.press(first, 'Next (1/50)')).plain).toMatch(/^.*\n11\. /);

  await table.grant(ann, { level: 4 });
  table.nowMs += LARGE_BOARD_LIFE_MS;
  const own = await ann.press(await ann.run(leaderboard, { board: 'level' }), 'My page');
  expect(own.plain).toContain('Ann (you) · level 4');
});
