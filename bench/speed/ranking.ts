import { loadCatalog } from '../../src/content/load.js';
import { openDatabase } from '../../src/db/connect.js';
import { LEADERBOARDS } from '../../src/engine/records/standings.js';
import { createGame } from '../../src/game/create-game.js';
import { leaderboardOf } from '../../src/game/records/leaderboard.js';
import { LARGE_BOARD_LIFE_MS } from '../../src/game/records/ranking.js';
import { count, type Table, within } from '../balance/section.js';
import { median } from './load.js';
import type { Server } from './server.js';

const MEMBERS = 50_000;
/** The game has this many players for each member of the server. */
const PLAYERS_A_MEMBER = 4;
const RESULTS_A_MEMBER = 4;
const SAMPLES = 5;
const TARGET_MS = 250;
const GUILD_ID = '200000000000000001';

type Sql = Awaited<ReturnType<Server['createDatabase']>>['sql'];

export async function ranking(server: Server, size: number): Promise<Table[]> {
  const { url, sql } = await server.createDatabase();
  const database = await openDatabase({ url });
  let nowMs = Date.now();
  const game = createGame(database.db, loadCatalog(), () => nowMs);
  const members = Math.round(MEMBERS * size);
  const userId = await seed(
    sql,
    members,
    game.catalog.classes.map(({ id }) => id),
  );
  const caller = { userId, guildId: GUILD_ID, interactionId: '', board: null };
  const rows = [];
  for (const kind of LEADERBOARDS) {
    const times = [];
    let ranked = 0;
    const cpuBeforeMs = cpuMs(server);
    for (let sample = 0; sample < SAMPLES; sample++) {
      nowMs += LARGE_BOARD_LIFE_MS;
      const startedAt = performance.now();
      ranked = (await leaderboardOf(game, caller, { kind, page: 0, season: null })).size;
      times.push(performance.now() - startedAt);
    }
    const cpuEachMs = (cpuMs(server) - cpuBeforeMs) / SAMPLES;
    const tookMs = median(times);
    rows.push([
      kind,
      count(ranked),
      within(tookMs, 0, TARGET_MS, `${tookMs.toFixed(0)} ms`),
      `${cpuEachMs.toFixed(0)} ms`,
    ]);
  }
  await Promise.all([database.close(), sql.end()]);
  return [
    {
      title: 'Ranking a large server afresh',
      note:
        `A server of ${count(members)} in a game of ${count(members * PLAYERS_A_MEMBER)} players with two characters each, ` +
        `just vacuumed. Every member has a rating and ${RESULTS_A_MEMBER} rated results, and one in ten has won a ` +
        `tournament. The time is the median of ${SAMPLES} for a first page; the target is ${TARGET_MS} ms.`,
      columns: ['Board', 'Players ranked', 'Time', 'CPU, of the bot and the database'],
      rows,
    },
  ];
}

function cpuMs(server: Server): number {
  const { user, system } = process.cpuUsage();
  return server.cpuMs() + (user + system) / 1000;
}

/** Returns the id of one member. The members are spread evenly through the tables. */
async function seed(sql: Sql, members: number, classIds: string[]): Promise<string> {
  const classOf = (n: string) => sql`(${classIds}::text[])[1 + ${sql(n)} % ${classIds.length}::int]`;
  await sql.begin(async (tx) => {
    // Foreign keys hold by construction, and checking them would take most of the time.
    await tx`set local session_replication_role = replica`;
    await tx`create temp table people as
      select n, (1e17::bigint + abs(hashint8extended(n, 1) % 8e17::bigint))::text as id, abs(hashint4(n) % 60000) as luck
      from generate_series(0, ${members * PLAYERS_A_MEMBER}::int - 1) n`;
    await tx`create temp table here as select * from people where n % ${PLAYERS_A_MEMBER}::int = 0`;
    await tx`insert into characters (id, player_id, name, search_name, class_id, experience, enemies_defeated, slots, created_at)
      select 1 + 2 * n + second, id, 'Hero ' || n, 'hero ' || n, ${classOf('luck')}, luck / (1 + second), 1 + luck % 900,
        '[{"ability":"fire","power":null},{"ability":"ice","power":null},{"ability":"strike","power":null}]', now()
      from people, generate_series(0, 1) second order by 1`;
    await tx`insert into members (guild_id, player_id) select ${GUILD_ID}, id from here`;
    await tx`insert into seasons values (${GUILD_ID}, 1, now(), now() + interval '90 days')`;
    await tx`insert into ratings
      select id, ${GUILD_ID}, 1, 1 + 2 * n, 1100 + luck % 801, 60 + luck % 200, 0.06, n % 13, n % 11, 0,
        now() - make_interval(days => luck % 30) from here`;
    await tx`insert into duel_results
        (player_id, match_id, guild_id, opponent_class_id, kind, result, ending, wager, at, season, is_counted)
      select id, 10 * n + duel, ${GUILD_ID}, ${classOf('luck')}, 'rated', (array['won', 'lost'])[1 + duel % 2], 'knockout', 0,
        now(), 1, true from here, generate_series(1, ${RESULTS_A_MEMBER}::int) duel`;
    await tx`insert into tournaments
        (guild_id, champion_id, status, size, signup_minutes, wait_minutes, origin, boards, ended_at)
      select ${GUILD_ID}, id, 'finished', 8, 10, 10, now(), '[]', now() from here where luck % 10 = 0`;
  });
  await sql`vacuum analyze`;
  const [member] = await sql`select id from here limit 1`;
  return String(member?.id);
}
