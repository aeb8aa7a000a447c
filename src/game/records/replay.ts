import { and, asc, desc, eq, inArray, isNotNull, ne } from 'drizzle-orm';
import { matches, seats, steps } from '../../db/schema/index.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { d20sOf, type Luck, luckOf } from '../../engine/records/luck.js';
import { framesOf, type Replay } from '../../engine/records/replay.js';
import { RECORD_LIFE_DAYS } from '../clock/prune.js';
import type { Caller, Game } from '../game.js';
import { shown } from '../matches/match.js';
import { seatsOf } from '../matches/seats.js';
import { asMatch, findMatch } from '../matches/store.js';
import { upgradeStep } from '../matches/upgrade/step.js';
import { Refusal } from '../refusal.js';

const LISTED_MATCHES = 25;
const LUCK_MATCHES = 100;

/** A finished match of the caller's own, or of this server. An open one has secrets, so nothing of it is given. */
export async function replayOf({ db }: Game, { userId, guildId }: Caller, matchId: number): Promise<Replay> {
  const match = await findMatch(db, matchId);
  const isHere = match !== null && guildId !== null && match.guildId === guildId;
  if (!match || !(isHere || (await seatsOf(db, matchId)).some(({ playerId }) => playerId === userId))) {
    throw new Refusal(
      `There is no record of that match here. Records are kept for ${RECORD_LIFE_DAYS} days; /replay lists yours.`,
    );
  }
  if (!match.endedAt)
    throw new Refusal('That match is still being played. Its seed and record come at the end.', 'board');
  if (match.kind === 'lobby') throw new Refusal('That party never set out, so there is nothing to replay.');
  const rows = await db
    .select({ step: steps.step })
    .from(steps)
    .where(eq(steps.matchId, matchId))
    .orderBy(asc(steps.version));
  return {
    match: { ...shown(match), seed: match.seed },
    rollCount: match.rollCount,
    steps: rows.map(({ step }) => upgradeStep(step)),
  };
}

/** The player's latest finished matches, newest first. */
export async function finishedMatchesOf(
  { db }: Game,
  playerId: string,
  limit = LISTED_MATCHES,
): Promise<{ match: ShownMatch; seat: number }[]> {
  const rows = await db
    .select({ row: matches, seat: seats.seat })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(and(eq(seats.playerId, playerId), isNotNull(matches.endedAt), ne(matches.kind, 'lobby')))
    .orderBy(desc(seats.matchId), desc(seats.seat))
    .limit(limit);
  // Someone who left a lobby and came back has had two seats in it, and played from the later.
  const played = rows.filter(({ row }, index) => row.id !== rows[index - 1]?.row.id);
  return played.map(({ row, seat }) => ({ match: shown(asMatch(row)), seat }));
}

export async function recentLuckOf(game: Game, playerId: string): Promise<{ luck: Luck | null; matches: number }> {
  const played = await finishedMatchesOf(game, playerId, LUCK_MATCHES);
  const ids = played.map(({ match }) => match.id);
  const rows = await game.db.select().from(steps).where(inArray(steps.matchId, ids)).orderBy(asc(steps.version));
  const d20s = played.flatMap(({ match, seat }) => {
    const own = rows.flatMap(({ matchId, step }) => (matchId === match.id ? upgradeStep(step) : []));
    return d20sOf(framesOf({ match, steps: own }), seat);
  });
  return { luck: luckOf(d20s), matches: played.length };
}
