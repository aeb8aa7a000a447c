import { type SQL, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { type Database, queryRows } from '../../db/database.js';
import { GLICKO_SCALE, UNRATED } from '../../engine/arena/rating.js';
import { DOUBT, PLACEMENT_DUELS } from '../../engine/arena/rating-policy.js';
import { DAY_MS } from '../../engine/days.js';
import { type ClassRecord, type LeaderboardKind, LISTED_PLACES } from '../../engine/records/standings.js';
import type { Ladder } from '../arena/ratings.js';
import { isListed } from '../arena/removals.js';
import type { Game } from '../game.js';

/** A board too long to list in full is ranked once in this time, however many ask for it. */
export const LARGE_BOARD_LIFE_MS = 120_000;
const CACHED_BOARDS = 64;
/** Puts every placed rating above every provisional one. */
const PLACED_LEAD = 100_000;

export interface Field extends Ladder {
  kind: LeaderboardKind;
  /** The moment up to which idling has made ratings less certain. */
  atMs: number;
}

export interface Ranking {
  /** The listed players, best first. */
  top: { playerId: string; score: number }[];
  /** Everyone's, in no order. */
  scores: Int32Array;
  classes: ClassRecord[];
}

/** A `player_id` and a `score` for each player on a board, or for those given. It reads only the server's own rows. */
export function scoresOf({ kind, guildId, season, atMs }: Field, playerIds?: string[]): SQL {
  const among = (id: SQL) => sql`
    guild_id = ${guildId} and ${isListed(guildId, id)} ${playerIds && sql`and ${id} in ${playerIds}`}`;
  // Looking the members up in order saves about a quarter of the time.
  const best = (column: SQL) => sql`
    select player_id, max(${column}) as score from characters
    where custom is null and player_id = any(array(select player_id from members where ${among(sql`player_id`)} order by 1))
    group by player_id`;
  switch (kind) {
    case 'level':
      return best(sql`experience`);
    case 'enemies':
      return sql`${best(sql`enemies_defeated`)} having max(enemies_defeated) > 0`;
    case 'tournaments':
      return sql`select champion_id as player_id, count(*)::int as score from tournaments
        where champion_id is not null and ${among(sql`champion_id`)} group by champion_id`;
    case 'rating': {
      // `rankOf` and `afterIdling`, as the database has to order by them.
      const idleDays = sql`greatest(0, floor((${atMs}::float8 - date_part('epoch', played_at) * 1000) / ${DAY_MS}))`;
      const widening = sql`volatility * volatility * ${GLICKO_SCALE ** 2}::float8`;
      const deviation = sql`least(${UNRATED.deviation}, sqrt(deviation * deviation + ${idleDays} * ${widening}))`;
      return sql`select player_id, rating::int - (${DOUBT} * ${deviation})::int
          + case when wins + losses + draws >= ${PLACEMENT_DUELS} then ${PLACED_LEAD}::int else 0 end as score
        from ratings where season = ${season} and ${among(sql`player_id`)}`;
    }
  }
}

const caches = new WeakMap<Database, LRUCache<string, { atMs: number; ranking: Promise<Ranking> }>>();

export async function rankingOf({ db, now }: Game, field: Field): Promise<Ranking> {
  const key = `${field.guildId} ${field.kind} ${field.season}`;
  const cache = caches.get(db) ?? new LRUCache({ max: CACHED_BOARDS });
  caches.set(db, cache);
  const cached = cache.get(key);
  if (cached && now() - cached.atMs < LARGE_BOARD_LIFE_MS) return cached.ranking;
  const entry = { atMs: now(), ranking: rank(db, field) };
  // Of a board known to be large, everyone who asks meanwhile waits for this one ranking.
  if (cached) cache.set(key, entry);
  try {
    const ranking = await entry.ranking;
    if (ranking.scores.length > LISTED_PLACES) cache.set(key, entry);
    else cache.delete(key);
    return ranking;
  } catch (error) {
    cache.delete(key);
    throw error;
  }
}

async function rank(db: Database, field: Field): Promise<Ranking> {
  const [ranking] = await queryRows<{ top: Ranking['top'] | null; scores: number[] | null }>(
    db,
    sql`with field as materialized (${scoresOf(field)}),
      listed as (select player_id as "playerId", score from field order by score desc, player_id limit ${LISTED_PLACES})
    select (select json_agg(listed order by score desc, "playerId") from listed) as top, json_agg(score) as scores from field`,
  );
  const classes = field.kind === 'rating' ? await classRecords(db, field) : [];
  return { top: ranking?.top ?? [], scores: Int32Array.from(ranking?.scores ?? []), classes };
}

/** A result names the opponent's class, so each class is read from the other side. */
function classRecords(db: Database, { guildId, season }: Ladder): Promise<ClassRecord[]> {
  const total = (result: string) => sql`coalesce(sum(duels) filter (where result = ${result}), 0)::int`;
  return queryRows(
    db,
    sql`select class as "classId", ${total('lost')} as wins, ${total('won')} as losses, ${total('drawn')} as draws
    from (select opponent_class_id as class, result, count(*) as duels from duel_results
      where guild_id = ${guildId} and season = ${season} and is_counted and contest = 'fought' group by 1, 2) counted
    group by class order by sum(duels) desc, class`,
  );
}
