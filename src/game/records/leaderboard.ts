import { inArray, type SQL, sql } from 'drizzle-orm';
import { type Database, queryRows } from '../../db/database.js';
import { tallies } from '../../db/schema/index.js';
import { rankOf } from '../../engine/arena/rating-policy.js';
import {
  type Leaderboard,
  type LeaderboardKind,
  LISTED_PLACES,
  PLACES_A_PAGE,
  type Placing,
} from '../../engine/records/standings.js';
import { msg } from '../../language/message.js';
import { requireServer } from '../arena/entry.js';
import { standingsOf } from '../arena/ratings.js';
import { isRemoved } from '../arena/removals.js';
import { latestSeason, pastSeason } from '../arena/seasons.js';
import { GAME_TALLY_SCOPES } from '../deeds.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { type Field, rankingOf, scoresOf } from './ranking.js';

type Row = Pick<Placing, 'name' | 'title' | 'classId' | 'figure'> & { playerId: string; score: number };

export interface Wanted {
  kind: LeaderboardKind;
  /** From 0, or the caller's own. */
  page: number | 'own';
  /** The latest when `null`. */
  season: number | null;
}

/** Only the order is ever cached: a page's names and figures, and who is on it at all, are read afresh. */
export async function leaderboardOf(game: Game, caller: Caller, wanted: Wanted): Promise<Leaderboard> {
  const { db } = game;
  const { kind, page } = wanted;
  const guildId = requireServer(caller, 'leaderboards');
  const season = kind === 'rating' ? await seasonShown(game, guildId, wanted.season) : null;
  const field = { kind, guildId, season: season?.number ?? 0, atMs: season?.isOver ? season.endsAtMs : game.now() };
  const { top, scores, classes } = await rankingOf(game, field);
  const ownIndex = top.findIndex(({ playerId }) => playerId === caller.userId);
  const ownPage = ownIndex < 0 ? null : Math.floor(ownIndex / PLACES_A_PAGE);
  const total = Math.max(1, Math.ceil(top.length / PLACES_A_PAGE));
  const index = Math.min(Math.max(0, page === 'own' ? (ownPage ?? 0) : page), total - 1);

  const listed = top.slice(index * PLACES_A_PAGE, (index + 1) * PLACES_A_PAGE).map(({ playerId }) => playerId);
  const playerIds = [...listed, caller.userId];
  const rows = await queryRows<Row>(db, rowsOf(field, playerIds));
  const standing = season && (await standingsOf(db, field, playerIds, field.atMs));
  const placingOf = (id: string): Placing[] =>
    rows.flatMap(({ playerId, score, ...shown }) => {
      if (playerId !== id) return [];
      const ranked = top.find((entry) => entry.playerId === id);
      const place = 1 + (ranked ? top.findIndex((entry) => entry.score === ranked.score) : countAbove(scores, score));
      const ladder = standing && { rank: rankOf(standing(id)), tally: standing(id) };
      return { ...shown, place, ladder, isOwn: id === caller.userId };
    });
  const [own] = placingOf(caller.userId);
  return {
    ...{ kind, ownPage, season, classes },
    size: Math.max(scores.length, own?.place ?? 0),
    isCached: scores.length > LISTED_PLACES,
    placings: listed.flatMap(placingOf),
    page: { index, total },
    own: own ?? ((await isRemoved(db, guildId, caller.userId)) ? 'removed' : null),
    totals: kind === 'enemies' ? await totalsOf(db, guildId) : null,
  };
}

function countAbove(scores: Int32Array, own: number): number {
  let above = 0;
  for (const score of scores) if (score > own) above++;
  return above;
}

/** Each of these players who is on the board, under the character that put them there. */
function rowsOf(field: Field, playerIds: string[]): SQL {
  const { kind, guildId, season } = field;
  const best = (column: SQL) => sql`
    select id from characters where player_id = s.player_id and custom is null order by ${column} desc, id limit 1`;
  const characterId = {
    level: best(sql`experience`),
    enemies: best(sql`enemies_defeated`),
    rating: sql`select character_id from ratings where player_id = s.player_id and guild_id = ${guildId} and season = ${season}`,
    tournaments: sql`
      select e.character_id from tournaments t join entrants e on e.tournament_id = t.id and e.player_id = t.champion_id
      where t.champion_id = s.player_id and t.guild_id = ${guildId} order by t.ended_at desc, t.id desc limit 1`,
  }[kind];
  const classId = kind === 'level' || kind === 'enemies' ? sql`c.class_id` : sql`null`;
  return sql`
    select s.player_id as "playerId", s.score, c.name, c.title, ${classId} as "classId",
      ${kind === 'level' ? sql`c.level` : sql`s.score`} as figure
    from (${scoresOf(field, playerIds)}) s
    left join lateral (select * from characters where id = (${characterId}) limit 1) c on true`;
}

async function seasonShown(game: Game, guildId: string, number: number | null): Promise<Leaderboard['season']> {
  const latest = await latestSeason(game, guildId);
  if (number === null || number === latest?.number) return latest && { ...latest, latest: latest.number };
  const past = latest && number >= 1 && number < latest.number ? await pastSeason(game, guildId, number) : null;
  if (latest && past) return { ...past, latest: latest.number };
  const why = msg('leaderboard-no-season', { season: String(number), latest: latest?.number ?? 0 });
  throw new Refusal(why, 'leaderboard', 'duel');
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
