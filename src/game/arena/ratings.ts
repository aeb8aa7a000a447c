import { and, desc, eq, gt, inArray, lte } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { duelResults, ratings } from '../../db/schema/index.js';
import { forBoth, type Pair, SIDES, verdictOf } from '../../engine/arena/duel.js';
import { afterIdling } from '../../engine/arena/rating.js';
import {
  carriedOver,
  isEarlyForfeit,
  NEWCOMER,
  type RatingChange,
  REPEAT_DAYS,
  rateDuel,
  type Standing,
} from '../../engine/arena/rating-policy.js';
import type { Fight } from '../../engine/combat/state.js';
import { DAY_MS } from '../../engine/days.js';
import type { Game } from '../game.js';
import { type Duellist, resultFor } from './history.js';
import { currentNumber, latestSeason } from './seasons.js';

export interface Ladder {
  guildId: string;
  season: number;
}

/** Looks up where each of these players stands. A rating period is a day. */
export async function standingsOf(
  db: Database,
  { guildId, season }: Ladder,
  playerIds: string[],
  nowMs: number,
): Promise<(playerId: string) => Standing> {
  const rows = await db
    .selectDistinctOn([ratings.playerId])
    .from(ratings)
    .where(and(inArray(ratings.playerId, playerIds), eq(ratings.guildId, guildId), lte(ratings.season, season)))
    .orderBy(ratings.playerId, desc(ratings.season));
  return (playerId) => {
    const row = rows.find((one) => one.playerId === playerId);
    if (!row) return NEWCOMER;
    const { rating, deviation, volatility, wins, losses, draws } = row;
    const idleDays = Math.floor((nowMs - row.playedAt.getTime()) / DAY_MS);
    const standing = afterIdling({ rating, deviation, volatility, wins, losses, draws }, idleDays);
    return row.season === season ? standing : carriedOver(standing);
  };
}

export async function standingOf(game: Game, guildId: string, playerId: string): Promise<Standing> {
  const season = currentNumber(await latestSeason(game, guildId));
  return (await standingsOf(game.db, { guildId, season }, [playerId], game.now()))(playerId);
}

/** Rates a finished duel between two locked players. It comes before the duel goes into their history. */
export async function applyRatings(
  tx: Transaction,
  game: Game,
  ladder: Ladder,
  duellists: Pair<Duellist>,
  fight: Fight,
): Promise<Pair<RatingChange>> {
  const { winner } = verdictOf({ fight });
  const ids = forBoth((side) => duellists[side].playerId);
  const standing = await standingsOf(tx, ladder, ids, game.now());
  const repeats = await tx.$count(
    duelResults,
    and(
      eq(duelResults.playerId, ids[0]),
      eq(duelResults.opponentId, ids[1]),
      eq(duelResults.guildId, ladder.guildId),
      eq(duelResults.kind, 'rated'),
      eq(duelResults.result, resultFor(0, winner)),
      gt(duelResults.at, new Date(game.now() - REPEAT_DAYS * DAY_MS)),
    ),
  );
  const before = forBoth((side) => standing(ids[side]));
  const rated = rateDuel(before, { winner, repeats, isEarlyForfeit: isEarlyForfeit(fight) });
  for (const side of SIDES) {
    if (rated[side].change.share === 0) continue;
    const set = { ...rated[side].after, characterId: duellists[side].characterId, playedAt: new Date(game.now()) };
    await tx
      .insert(ratings)
      .values({ ...ladder, playerId: ids[side], ...set })
      .onConflictDoUpdate({ target: [ratings.playerId, ratings.guildId, ratings.season], set });
  }
  return forBoth((side) => rated[side].change);
}
