import { asc, eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { duel } from '../../commands/duel.js';
import { leaderboard } from '../../commands/leaderboard.js';
import { shippedMigrations } from '../../src/db/migrate.js';
import { duelResults, invitations, ratings, seasons } from '../../src/db/schema/index.js';
import { beat, DAY_MS, heroesNamed } from '../support/arena.js';
import { useTable } from '../support/table.js';

const table = useTable();

/** Runs the data migration over rows that hold only what release 0.1.0 wrote. */
async function migrate() {
  const statements = shippedMigrations()[3].sql.filter((one) => /UPDATE (duel_results|invitations)/.test(one));
  for (const statement of statements) await table.db.execute(sql.raw(statement));
}

test('ratings keep their tier, and results count for the allowance and the top tiers as they would today', async () => {
  const [ann, bob, cat, dan, eve] = await heroesNamed(table, 'Ann', 'Bob', 'Cat', 'Dan', 'Eve');
  const [guildId, at] = [table.guildId, new Date(table.nowMs)];
  await table.db.insert(seasons).values({ guildId, number: 1, startsAt: at, endsAt: new Date(table.nowMs + DAY_MS) });
  const figures = { rating: 1720, deviation: 90, volatility: 0.06, wins: 6, losses: 0, draws: 0, playedAt: at };
  await table.db.insert(ratings).values({ guildId, season: 1, playerId: ann.id, ...figures });
  const played = [
    ...[bob, cat, dan].flatMap((loser) =>
      [ann, ...[bob, cat, dan].filter((one) => one !== loser)].map((one) => [one, loser]),
    ),
    ...[1, 2, 3].map(() => [ann, eve, 'forfeit']),
  ];
  const rows = played.flatMap(([winner, loser, ending = 'knockout'], matchId) => {
    const common = { guildId, matchId: 1000 + matchId, ending, at, kind: 'rated', wager: 0, opponentClassId: 'mage' };
    return [
      { ...common, playerId: winner.id, opponentId: loser.id, result: 'won', ratingChange: loser === eve ? 0 : 30 },
      { ...common, playerId: loser.id, opponentId: winner.id, result: 'lost', ratingChange: -30 },
    ];
  });
  await table.db.insert(duelResults).values(rows);
  await migrate();

  const eves = await table.db.select().from(duelResults).where(eq(duelResults.playerId, eve.id));
  expect(eves).toMatchObject(Array(3).fill({ season: 1, contest: 'conceded', isCounted: true }));
  expect((await ann.run(leaderboard)).plain).toMatch(/Rating 1720 · \S+ Gold.*Mage · 18 picks/s);
  expect((await beat(table, ann, eve)).plain).not.toContain('Counts for');
});

test('open invitations keep the terms that their messages state', async () => {
  const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
  await table.grant(ann, { gold: 50, level: 3 });
  for (const terms of [{ rated: true }, { wager: 5 }, { wager: 5, opponent: bob }]) await ann.run(duel, terms);
  await table.db.update(invitations).set({ isLevelled: false, levelCap: null });
  await migrate();
  expect(await table.db.select().from(invitations).orderBy(asc(invitations.id))).toMatchObject([
    { isLevelled: true, levelCap: null },
    { isLevelled: false, levelCap: 3 },
    { isLevelled: false, levelCap: null },
  ]);
});
