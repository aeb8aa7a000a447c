import { and, count, countDistinct, desc, eq, getTableColumns, gt, inArray, lte, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { duelResults, ratings } from '../../db/schema/index.js';
import type { Pair } from '../../engine/arena/duel.js';
import { afterIdling } from '../../engine/arena/rating.js';
import {
  type Contender,
  carriedOver,
  isEstablished,
  isProof,
  NEWCOMER,
  type RatedResult,
  type RatingChange,
  REPEAT_DAYS,
  rankOf,
  rateDuel,
  type Standing,
} from '../../engine/arena/rating-policy.js';
import { DAY_MS } from '../../engine/days.js';
import type { Locked } from '../characters/lock.js';
import type { Game } from '../game.js';
import { isRemoved } from './removals.js';
import { currentNumber, latestSeason } from './seasons.js';

export interface Ladder {
  guildId: string;
  season: number;
}

/** One player's part in a finished duel. */
export interface Part extends Omit<RatedResult, 'repeats'> {
  playerId: string;
  characterId: number | null;
  opponentId: string;
}

const BEATEN = sql<number>`(
  select count(distinct won.opponent_id)::int from duel_results won
  where (won.player_id, won.guild_id, won.season) = (ratings.player_id, ratings.guild_id, ratings.season) and won.is_proof)`;

/** Looks up where each of these players stands. A rating period is a day. */
export async function standingsOf(
  db: Database,
  { guildId, season }: Ladder,
  playerIds: string[],
  nowMs: number,
): Promise<(playerId: string) => Standing> {
  const rows = await db
    .selectDistinctOn([ratings.playerId], { ...getTableColumns(ratings), beaten: BEATEN })
    .from(ratings)
    .where(and(inArray(ratings.playerId, playerIds), eq(ratings.guildId, guildId), lte(ratings.season, season)))
    .orderBy(ratings.playerId, desc(ratings.season));
  return (playerId) => {
    const row = rows.find((one) => one.playerId === playerId);
    if (!row) return NEWCOMER;
    const { rating, deviation, volatility, wins, losses, draws, beaten } = row;
    const idleDays = Math.max(0, Math.floor((nowMs - row.playedAt.getTime()) / DAY_MS));
    const standing = afterIdling({ rating, deviation, volatility, wins, losses, draws, beaten, idleDays }, idleDays);
    return row.season === season ? standing : carriedOver(standing);
  };
}

export async function standingOf(game: Game, guildId: string, playerId: string): Promise<Standing> {
  const season = currentNumber(await latestSeason(game, guildId));
  return (await standingsOf(game.db, { guildId, season }, [playerId], game.now()))(playerId);
}

/** Rates a finished duel for each of its players. It comes before the duel goes into their history. */
export async function applyRatings(tx: Locked, game: Game, ladder: Ladder, [first, second]: Pair<Part>) {
  const standing = await standingsOf(tx, ladder, [first.playerId, second.playerId], game.now());
  const contender = async ({ playerId }: Part): Promise<Contender> => ({
    standing: standing(playerId),
    isEstablished: await isEstablishedIn(tx, ladder.guildId, playerId),
  });
  const [one, other] = [await contender(first), await contender(second)];
  return [
    await ratePart(tx, game, ladder, first, [one, other]),
    await ratePart(tx, game, ladder, second, [other, one]),
  ] as const;
}

/** `kept` goes into the player's row of the result: enough to weigh later duels, and to annul this one. */
async function ratePart(tx: Locked, game: Game, ladder: Ladder, part: Part, [own, opponent]: Pair<Contender>) {
  const { playerId, characterId, opponentId, result, contest } = part;
  const countWith = (...conditions: SQL[]) =>
    tx.$count(
      duelResults,
      and(countedFor(ladder.guildId, playerId), eq(duelResults.opponentId, opponentId), ...conditions),
    );
  const isRecent = gt(duelResults.at, new Date(game.now() - REPEAT_DAYS * DAY_MS));
  const repeats = await countWith(eq(duelResults.result, result), eq(duelResults.contest, contest), isRecent);
  const { after, share, reducedBy } = rateDuel(own, opponent, { result, contest, repeats });
  const before = Math.round(own.standing.rating);
  const kept = {
    season: ladder.season,
    ratingChange: Math.round(after.rating) - before,
    deviationChange: after.deviation - own.standing.deviation,
    isCounted: share > 0,
    isProof: share > 0 && isProof(opponent, part),
  };
  const { beaten, idleDays: _, ...figures } = after;
  if (kept.isCounted) {
    const set = { ...figures, characterId, playedAt: new Date(game.now()) };
    await tx
      .insert(ratings)
      .values({ ...ladder, playerId, ...set })
      .onConflictDoUpdate({ target: [ratings.playerId, ratings.guildId, ratings.season], set });
  }
  const isNewlyBeaten =
    kept.isProof && (await countWith(eq(duelResults.isProof, true), eq(duelResults.season, ladder.season))) === 0;
  const rank = rankOf({ ...after, beaten: beaten + Number(isNewlyBeaten) });
  const change: RatingChange = { before, after: rank.rating, share, reducedBy, rank };
  return { change, kept };
}

/** Nobody who has been taken off the boards is, so beating them is worth little. */
async function isEstablishedIn(db: Database, guildId: string, playerId: string): Promise<boolean> {
  const [fought] = await db
    .select({ duels: count(), opponents: countDistinct(duelResults.opponentId) })
    .from(duelResults)
    .where(and(countedFor(guildId, playerId), eq(duelResults.contest, 'fought')));
  return fought !== undefined && isEstablished(fought) && !(await isRemoved(db, guildId, playerId));
}

function countedFor(guildId: string, playerId: string): SQL | undefined {
  return and(eq(duelResults.playerId, playerId), eq(duelResults.guildId, guildId), eq(duelResults.isCounted, true));
}
