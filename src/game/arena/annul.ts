import { and, desc, eq, inArray, max, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { characters, duelResults, players, ratings } from '../../db/schema/index.js';
import { UNRATED } from '../../engine/arena/rating.js';
import { TALLIED_AS } from '../../engine/arena/tally.js';
import type { RatedDuel } from '../../engine/records/standings.js';
import { msg } from '../../language/message.js';
import { type Locked, lockPlayers } from '../characters/lock.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { serverOf } from '../servers.js';

const LISTED_DUELS = 25;

/** The latest duels that moved a rating in the caller's server, or those of one player. */
export async function ratedDuels({ db }: Game, caller: Caller, playerId: string | null): Promise<RatedDuel[]> {
  const isHere = eq(duelResults.guildId, serverOf(caller));
  const isTheirs = playerId ? sql`${playerId} in (${duelResults.playerId}, ${duelResults.opponentId})` : undefined;
  const latest = db
    .select({ matchId: duelResults.matchId })
    .from(duelResults)
    .where(and(isHere, isTheirs, eq(duelResults.isCounted, true)))
    .groupBy(duelResults.matchId)
    .orderBy(desc(max(duelResults.at)), desc(duelResults.matchId))
    .limit(LISTED_DUELS);
  const duels = asDuels(await resultsWhere(db, and(isHere, inArray(duelResults.matchId, latest))));
  if (duels.length === 0) throw new Refusal(msg('ladder-refusal.none-rated'), 'leaderboard');
  return duels;
}

export async function duelToAnnul({ db }: Game, caller: Caller, matchId: number): Promise<RatedDuel> {
  return asDuel(await annullable(db, caller, matchId));
}

/** Takes back what a duel did to both ratings and tallies. Later duels stand as they were rated. */
export function annulDuel(game: Game, caller: Caller, matchId: number): Promise<RatedDuel> {
  return transact(game, caller, async (tx) => {
    const playerIds = (await annullable(tx, caller, matchId)).map(({ result }) => result.playerId);
    const locked = await lockPlayers(tx, playerIds);
    // Another moderator may have got there first.
    const rows = await annullable(tx, caller, matchId);
    for (const { result } of rows) if (result.isCounted) await takeBack(locked, result);
    await tx
      .update(duelResults)
      .set({ isVoid: true, isCounted: false, isProof: false })
      .where(and(inArray(duelResults.playerId, playerIds), resultOf(caller, matchId)));
    return asDuel(rows);
  });
}

async function takeBack(tx: Locked, row: typeof duelResults.$inferSelect): Promise<void> {
  const { playerId, guildId, season, result, ratingChange, deviationChange } = row;
  const own = and(eq(ratings.playerId, playerId), eq(ratings.guildId, guildId), eq(ratings.season, season ?? 0));
  const tallied = TALLIED_AS[result];
  await tx
    .update(ratings)
    .set({
      rating: sql`${ratings.rating} - ${ratingChange ?? 0}`,
      deviation: sql`least(${UNRATED.deviation}, ${ratings.deviation} - ${deviationChange})`,
      [tallied]: sql`greatest(0, ${ratings[tallied]} - 1)`,
    })
    .where(own);
  await tx.delete(ratings).where(and(own, sql`${ratings.wins} + ${ratings.losses} + ${ratings.draws} = 0`));
}

async function annullable(db: Database, caller: Caller, matchId: number) {
  const rows = await resultsWhere(db, resultOf(caller, matchId));
  const refusal = (why: 'annulled' | 'unrated' | 'own-duel') =>
    new Refusal(msg(`ladder-refusal.${why}`), 'leaderboard');
  if (rows.some(({ result }) => result.isVoid)) throw refusal('annulled');
  if (!rows.some(({ result }) => result.isCounted)) throw refusal('unrated');
  if (rows.some(({ result }) => result.playerId === caller.userId)) throw refusal('own-duel');
  return rows;
}

function resultOf(caller: Caller, matchId: number): SQL | undefined {
  return and(eq(duelResults.guildId, serverOf(caller)), eq(duelResults.matchId, matchId));
}

function resultsWhere(db: Database, condition: SQL | undefined) {
  return db
    .select({ result: duelResults, name: characters.name })
    .from(duelResults)
    .innerJoin(players, eq(players.id, duelResults.playerId))
    .leftJoin(characters, eq(characters.id, players.activeCharacterId))
    .where(condition)
    .orderBy(desc(duelResults.at), desc(duelResults.matchId), desc(duelResults.result), duelResults.playerId);
}

type Rows = Awaited<ReturnType<typeof resultsWhere>>;

function asDuels(rows: Rows): RatedDuel[] {
  const ids = new Set(rows.map(({ result }) => result.matchId));
  return [...ids].map((id) => asDuel(rows.filter(({ result }) => result.matchId === id)));
}

function asDuel(rows: Rows): RatedDuel {
  const { matchId = 0, at } = rows[0]?.result ?? {};
  const sides = rows.map(({ result: { playerId, ratingChange }, name }) => ({
    playerId,
    name,
    ratingChange: ratingChange ?? 0,
  }));
  return { matchId, atMs: at?.getTime() ?? 0, sides };
}
