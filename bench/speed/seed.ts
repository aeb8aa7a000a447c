import type { Dicehold } from './bots.js';
import { flatOut } from './load.js';
import { actorsOf, adventurer, createCharacters } from './players.js';

export const MEMBERS_A_SERVER = 100;
const MODELS = 12;
const MODEL_INTERACTIONS = 600;

export const SEEDED =
  `Each player has two characters, each with two stacks of items and a ledger entry, and belongs to one server of ` +
  `${MEMBERS_A_SERVER} members, where every other player has a rating. A tenth also share one large server. For every ` +
  `ten players there are two matches with two steps each, a tenth of them open, and five receipts. Characters and ` +
  `matches are copies of ones that were played.`;

/** The Discord ids of players who will be measured, and of their servers. They are spread evenly through the tables. */
export interface Known {
  playerIds: string[];
  serverIds: string[];
  largeServerId: string;
}

/** Fills a game with `characters` characters and what comes with them. */
export async function seed(bot: Dicehold, characters: number, known: Known): Promise<void> {
  const models = actorsOf(bot, MODELS);
  await createCharacters(models);
  await flatOut(
    models.map((actor) => adventurer(actor)),
    (sent) => sent < MODEL_INTERACTIONS,
  );
  await bot.settle();

  const players = characters / 2;
  const servers = players / MEMBERS_A_SERVER;
  const [playerGap, serverGap] = [players / known.playerIds.length, servers / known.serverIds.length];
  await bot.sql.begin(async (sql) => {
    // Foreign keys hold by construction, and checking them would take most of the time.
    await sql`set local session_replication_role = replica`;
    await sql`set local work_mem = '256MB'`;
    await sql`create temp table people as
      select n, 1000 + 2 * n as hero, 100000 + n as match,
        coalesce(case when n % ${playerGap}::int = 0 then (${known.playerIds}::text[])[n / ${playerGap}::int + 1] end,
          (1e17::bigint + abs(hashint8extended(n, 1) % 8e17::bigint))::text) as id,
        coalesce(case when home % ${serverGap}::int = 0 then (${known.serverIds}::text[])[home / ${serverGap}::int + 1] end,
          (1e17::bigint + abs(hashint8extended(home, 2) % 8e17::bigint))::text) as server
      from generate_series(0, ${players}::int - 1) n, lateral (select n / ${MEMBERS_A_SERVER}::int as home) homes`;
    await sql`create temp table model_characters as select row_number() over () - 1 as model, * from characters`;
    await sql`create temp table model_matches as select distinct on (ended_at is null) * from matches where version > 1`;
    await sql`insert into players (id, active_character_id, deeds, bestiary, created_at)
      select people.id, hero, deeds, bestiary, now() from people, (select * from players limit 1) model`;
    await sql`insert into characters
        (id, player_id, name, search_name, class_id, level, experience, gold, slots, enemies_defeated, created_at)
      select hero + second, people.id, 'Hero ' || n, 'hero ' || n, class_id, level, experience + n % 37, 50, slots,
        n % 211, now()
      from people cross join generate_series(0, 1) second join model_characters on model = (n + second) % ${MODELS}::int
      order by 1`;
    await sql`insert into inventory select id, item, 1
      from characters, unnest(array['health-potion', 'rusty-sword']) item where id >= 1000`;
    await sql`insert into ledger (character_id, amount, reason, at)
      select id, gold, 'victory', now() from characters where id >= 1000`;
    await sql`insert into members select server, id from people
      union all select ${known.largeServerId}, id from people where n % 10 = 0`;
    await sql`insert into seasons select distinct server, 1, now(), now() + interval '1 day' from people`;
    await sql`insert into ratings
      select id, server, 1, hero, 1200 + n % 601, 80, 0.06, n % 13, n % 11, 0, now() from people where n % 2 = 0`;
    // Numbers that are 1 past a multiple of 5 are never those of measured players.
    await sql`insert into matches
        (id, kind, guild_id, format, state, lineup, seed, roll_count, version, clock_ms, deadline, boards, created_at, ended_at)
      select match, kind, server, format, state, lineup, seed, roll_count, version, clock_ms, deadline, boards, created_at, ended_at
      from people join model_matches on (ended_at is null) = (n % 50 = 1) where n % 5 = 1`;
    await sql`insert into seats select match, 0, id, n % 50 = 1 from people where n % 5 = 1`;
    await sql`insert into steps select match, version, step
      from people, (select version, step from steps where version > 0 order by match_id, version limit 2) model
      where n % 5 = 1`;
    await sql`insert into receipts select (1e18::bigint + n)::text, now() from people where n % 2 = 0`;
  });
  await bot.sql`vacuum analyze`;
  await bot.sql`checkpoint`;
}
