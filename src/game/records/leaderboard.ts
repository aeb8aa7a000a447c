import { inArray, type SQL, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { type Database, queryRows } from '../../db/database.js';
import { tallies } from '../../db/schema/index.js';
import { PLACEMENT_DUELS } from '../../engine/arena/rating-policy.js';
import {
  type Leaderboard,
  type LeaderboardKind,
  LISTED_PLACES,
  PLACES_A_PAGE,
  type Placing,
} from '../../engine/records/standings.js';
import { requireServer } from '../arena/invitations.js';
import { latestSeason, pastSeason } from '../arena/seasons.js';
import { GAME_TALLY_SCOPES } from '../deeds.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';

/** A board too long to list in full is ranked once in this time, however many ask for it. */
export const LARGE_BOARD_LIFE_MS = 120_000;
const CACHED_BOARDS = 64;
/** Puts every established rating above every provisional one. */
const ESTABLISHED_LEAD = 100_000;

type Row = Omit<Placing, 'place' | 'isOwn'> & { playerId: string; score: number };

interface Ranking {
  top: Row[];
  /** Every distinct score, best first, and how many players have each. */
  scores: number[];
  counts: number[];
}

export interface Wanted {
  kind: LeaderboardKind;
  /** From 0, or the caller's own. */
  page: number | 'own';
  /** The latest when `null`. */
  season: number | null;
}

export async function leaderboardOf(
  game: Game,
  caller: Caller,
  { kind, page, season: number }: Wanted,
): Promise<Leaderboard> {
  const guildId = requireServer(caller, 'Leaderboards');
  const season = kind === 'rating' ? await seasonShown(game, guildId, number) : null;
  const field = fieldOf(kind, guildId, season?.number ?? 0);
  const { top, scores, counts } = await rankingOf(game, `${guildId} ${kind} ${season?.number}`, field);
  const size = counts.reduce((sum, count) => sum + count, 0);
  const ownIndex = top.findIndex(({ playerId }) => playerId === caller.userId);
  const isCached = size > LISTED_PLACES;
  const [own] =
    ownIndex < 0 && isCached
      ? await queryRows<Row>(game.db, sql`select * from (${field}) field where "playerId" = ${caller.userId}`)
      : [top[ownIndex]];
  const placing = ({ playerId, score, ...shown }: Row): Placing => {
    let place = 1;
    for (let index = 0; (scores[index] ?? score) > score; index++) place += counts[index] ?? 0;
    return { ...shown, place, isOwn: playerId === caller.userId };
  };
  const ownPage = ownIndex < 0 ? null : Math.floor(ownIndex / PLACES_A_PAGE);
  const total = Math.max(1, Math.ceil(top.length / PLACES_A_PAGE));
  const index = Math.min(Math.max(0, page === 'own' ? (ownPage ?? 0) : page), total - 1);
  return {
    ...{ kind, size, ownPage, isCached, season },
    placings: top.slice(index * PLACES_A_PAGE, (index + 1) * PLACES_A_PAGE).map(placing),
    page: { index, total },
    own: own ? placing(own) : null,
    totals: kind === 'enemies' ? await totalsOf(game.db, guildId) : null,
  };
}

/** One row for each player on a board. Each starts from the server's own rows, so the size of the game plays no part. */
function fieldOf(kind: LeaderboardKind, guildId: string, season: number): SQL {
  const character = sql`c.name, c.title, c.class_id as "classId"`;
  const bestCharacter = (score: SQL, figure: SQL) => sql`
    select m.player_id as "playerId", best.*, null::json as tally from members m cross join lateral (
      select ${character}, (${score})::float8 as score, ${figure} as figure from characters c
      where c.player_id = m.player_id and c.custom is null order by score desc, c.id limit 1) best
    where m.guild_id = ${guildId} and best.figure > 0`;
  const named = (id: SQL) => sql`left join lateral (select * from characters where id = ${id} limit 1) c on true`;
  switch (kind) {
    case 'level':
      return bestCharacter(sql`c.experience`, sql`c.level`);
    case 'enemies':
      return bestCharacter(sql`c.enemies_defeated`, sql`c.enemies_defeated`);
    case 'rating':
      return sql`
        select r.player_id as "playerId", ${character}, round(r.rating) as figure,
          round(r.rating) + case when wins + losses + draws >= ${PLACEMENT_DUELS} then ${ESTABLISHED_LEAD} else 0 end as score,
          json_build_object('wins', wins, 'losses', losses, 'draws', draws) as tally
        from ratings r ${named(sql`r.character_id`)} where r.guild_id = ${guildId} and r.season = ${season}`;
    case 'tournaments':
      return sql`
        select w."playerId", ${character}, w.wins as figure, w.wins as score, null::json as tally
        from (select champion_id as "playerId", count(*)::int as wins, max(id) as latest from tournaments
              where guild_id = ${guildId} and champion_id is not null group by champion_id) w
        left join entrants e on e.tournament_id = w.latest and e.player_id = w."playerId" ${named(sql`e.character_id`)}`;
  }
}

const caches = new WeakMap<Database, LRUCache<string, { atMs: number; ranking: Promise<Ranking> }>>();

async function rankingOf({ db, now }: Game, key: string, field: SQL): Promise<Ranking> {
  const cache = caches.get(db) ?? new LRUCache({ max: CACHED_BOARDS });
  caches.set(db, cache);
  const cached = cache.get(key);
  if (cached && now() - cached.atMs < LARGE_BOARD_LIFE_MS) return cached.ranking;
  const entry = { atMs: now(), ranking: rank(db, field) };
  // Of a board known to be large, everyone who asks meanwhile waits for this one ranking.
  if (cached) cache.set(key, entry);
  try {
    const ranking = await entry.ranking;
    if (ranking.counts.reduce((sum, count) => sum + count, 0) > LISTED_PLACES) cache.set(key, entry);
    else cache.delete(key);
    return ranking;
  } catch (error) {
    cache.delete(key);
    throw error;
  }
}

async function rank(db: Database, field: SQL): Promise<Ranking> {
  const [ranking] = await queryRows<{ [Key in keyof Ranking]: Ranking[Key] | null }>(
    db,
    sql`with field as materialized (${field}),
      listed as (select * from field order by score desc, "playerId" limit ${LISTED_PLACES})
    select (select json_agg(listed order by score desc, "playerId") from listed) as top,
      json_agg(score order by score desc) as scores, json_agg(players order by score desc) as counts
    from (select score, count(*) as players from field group by score) spread`,
  );
  return { top: ranking?.top ?? [], scores: ranking?.scores ?? [], counts: ranking?.counts ?? [] };
}

async function seasonShown(game: Game, guildId: string, number: number | null): Promise<Leaderboard['season']> {
  const latest = await latestSeason(game, guildId);
  if (number === null || number === latest?.number) return latest && { ...latest, latest: latest.number };
  const past = latest && number >= 1 && number < latest.number ? await pastSeason(game, guildId, number) : null;
  if (latest && past) return { ...past, latest: latest.number };
  const known = latest ? `Its latest is season ${latest.number}.` : 'Its first begins with its first rated duel.';
  throw new Refusal(`This server has no season ${number}. ${known}`, 'leaderboard', 'duel');
}

async function totalsOf(db: Database, guildId: string): Promise<Leaderboard['totals']> {
  const rows = await db
    .select()
    .from(tallies)
    .where(inArray(tallies.scope, [guildId, ...GAME_TALLY_SCOPES]));
  const sumOf = (isServer: boolean) =>
    rows.reduce((sum, row) => sum + ((row.scope === guildId) === isServer ? row.enemiesDefeated : 0), 0);
  return { server: sumOf(true), game: sumOf(false) };
}
