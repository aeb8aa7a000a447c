import { and, asc, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { characters, dailyRuns, players } from '../../db/schema/index.js';
import { dayNumberOf, endOfDayMs } from '../../engine/days.js';
import {
  type DailyBoard,
  type DailyEntry,
  dailyOf,
  dayOf,
  PODIUM_FIGHTS,
  scoreOf,
  streakOn,
} from '../../engine/quest/daily.js';
import { memberAt, type Quest } from '../../engine/quest/state.js';
import { msg } from '../../language/message.js';
import { isListed } from '../arena/removals.js';
import type { Locked } from '../characters/lock.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';

const TOP_SIZE = 10;

export function dailyServerOf({ guildId }: Caller): string {
  if (guildId) return guildId;
  throw new Refusal(msg('daily-needs-server'), 'quest');
}

export async function dailyBoard(game: Game, caller: Caller): Promise<DailyBoard> {
  const guildId = dailyServerOf(caller);
  const today = dayOf(game.now());
  const [ranked, yesterday, [latest]] = await Promise.all([
    dailyRanking(game.db, guildId, today, caller.userId),
    dailyRanking(game.db, guildId, dayOf(game.now(), 1), ''),
    triesOf(game.db, guildId, caller.userId),
  ]);
  const { dungeon, loaned } = dailyOf(game.catalog, guildId, today);
  return {
    dungeon,
    loaned,
    endsAtMs: endOfDayMs(dayNumberOf(game.now())),
    finished: ranked[0]?.finished ?? 0,
    top: ranked.slice(0, TOP_SIZE),
    own: ranked.find(({ playerId }) => playerId === caller.userId) ?? (latest?.day === today ? 'unfinished' : null),
    streak: streakOn(today, latest),
    yesterday: yesterday.slice(0, PODIUM_FIGHTS.length),
  };
}

/** The latest first. */
export function triesOf(db: Database, guildId: string, playerId: string) {
  const isTheirs = and(eq(dailyRuns.guildId, guildId), eq(dailyRuns.playerId, playerId));
  return db.select().from(dailyRuns).where(isTheirs).orderBy(desc(dailyRuns.day));
}

/** The best of a day, and this player wherever they stand. Of equal scores the earlier ranks higher. */
export function dailyRanking(
  db: Database,
  guildId: string,
  day: string,
  wantedId: string,
): Promise<(DailyEntry & { finished: number })[]> {
  const { playerId, characterId, score, endedAt, ending } = dailyRuns;
  const ranked = db
    .select({
      rank: sql<number>`(row_number() over (order by ${score} desc, ${endedAt}, ${playerId}))::int`.as('rank'),
      finished: sql<number>`(count(*) over ())::int`.as('finished'),
      playerId,
      characterId,
      score: sql<number>`${score}`.as('score'),
      ending: sql<DailyEntry['ending']>`${ending}`.as('ending'),
    })
    .from(dailyRuns)
    .where(and(eq(dailyRuns.guildId, guildId), eq(dailyRuns.day, day), isNotNull(score), isListed(guildId, playerId)))
    .as('ranked');
  return (
    db
      .select({
        rank: ranked.rank,
        finished: ranked.finished,
        playerId: ranked.playerId,
        name: characters.name,
        score: ranked.score,
        ending: ranked.ending,
      })
      .from(ranked)
      .innerJoin(players, eq(players.id, ranked.playerId))
      // The first release did not note which character ran.
      .leftJoin(characters, eq(characters.id, sql`coalesce(${ranked.characterId}, ${players.activeCharacterId})`))
      .where(sql`${ranked.rank} <= ${TOP_SIZE} or ${ranked.playerId} = ${wantedId}`)
      .orderBy(asc(ranked.rank))
  );
}

/** Notes a finished daily run's score in its state, and on the leaderboard of the day it began if it counts. */
export async function scoreDaily(tx: Locked, game: Game, guildId: string, playerId: string, quest: Quest) {
  const { daily } = quest;
  if (!daily) return;
  const member = memberAt(quest, 0);
  daily.score = scoreOf(quest, member);
  if (!daily.isScored) return;
  await tx
    .update(dailyRuns)
    .set({ score: daily.score, ending: member.ending, endedAt: new Date(game.now()) })
    .where(tryOf(guildId, daily.day, playerId));
  const ranked = await dailyRanking(tx, guildId, daily.day, playerId);
  daily.rank = ranked.find((entry) => entry.playerId === playerId)?.rank;
}

export function tryOf(guildId: string, day: string, playerId: string) {
  return and(eq(dailyRuns.guildId, guildId), eq(dailyRuns.day, day), eq(dailyRuns.playerId, playerId));
}
