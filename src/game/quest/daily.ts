import { and, asc, eq, isNotNull, lt, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { dailyRuns } from '../../db/schema/index.js';
import { classOf } from '../../engine/character/hero.js';
import { dayNumberOf, endOfDayMs } from '../../engine/days.js';
import { type DailyBoard, type DailyEntry, dailyOf, dayOf, scoreOf } from '../../engine/quest/daily.js';
import { memberAt, type Quest } from '../../engine/quest/state.js';
import type { StoredCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';

const TOP_SIZE = 10;
const KEPT_DAYS = 30;

export function requireServer({ guildId }: Caller): string {
  if (guildId) return guildId;
  throw new Refusal('The daily dungeon belongs to a server. Play it in one, or choose another dungeon here.', 'quest');
}

export async function dailyBoard(game: Game, caller: Caller): Promise<DailyBoard> {
  const guildId = requireServer(caller);
  const [today, yesterday] = [dayOf(game.now()), dayOf(game.now(), 1)];
  const [ranked, [winner], tries] = await Promise.all([
    ranking(game.db, guildId, today, caller.userId),
    ranking(game.db, guildId, yesterday, ''),
    game.db.$count(dailyRuns, tryOf(guildId, today, caller.userId)),
  ]);
  return {
    dungeon: dailyOf(game.catalog.dungeons, guildId, today).dungeon,
    endsAtMs: endOfDayMs(dayNumberOf(game.now())),
    finished: ranked[0]?.finished ?? 0,
    top: ranked.slice(0, TOP_SIZE),
    own: ranked.find(({ playerId }) => playerId === caller.userId) ?? (tries > 0 ? 'unfinished' : null),
    yesterday: winner ?? null,
  };
}

/** Takes the player's scored try for the day, and says whether it was still there. A custom character has none. */
export async function takeScoredTry(
  tx: Transaction,
  game: Game,
  guildId: string,
  day: string,
  character: StoredCharacter,
) {
  if (character.custom) return false;
  const { playerId, level } = character;
  const taken = await tx
    .insert(dailyRuns)
    .values({ guildId, day, playerId, level, className: classOf(game.catalog, character).name })
    .onConflictDoNothing()
    .returning({ day: dailyRuns.day });
  await tx
    .delete(dailyRuns)
    .where(and(eq(dailyRuns.playerId, playerId), lt(dailyRuns.day, dayOf(game.now(), KEPT_DAYS))));
  return taken.length > 0;
}

/** Notes a finished daily run's score in its state, and on the leaderboard of the day it began if it counts. */
export async function scoreDaily(tx: Transaction, game: Game, guildId: string, playerId: string, quest: Quest) {
  const { daily } = quest;
  if (!daily) return;
  const member = memberAt(quest, 0);
  daily.score = scoreOf(quest, member);
  if (!daily.isScored) return;
  await tx
    .update(dailyRuns)
    .set({ score: daily.score, ending: member.ending, endedAt: new Date(game.now()) })
    .where(tryOf(guildId, daily.day, playerId));
  daily.rank = (await ranking(tx, guildId, daily.day, playerId)).find((entry) => entry.playerId === playerId)?.rank;
}

function tryOf(guildId: string, day: string, playerId: string) {
  return and(eq(dailyRuns.guildId, guildId), eq(dailyRuns.day, day), eq(dailyRuns.playerId, playerId));
}

/** The best of a day, and this player wherever they stand. Of equal scores the earlier ranks higher. */
function ranking(
  db: Database,
  guildId: string,
  day: string,
  playerId: string,
): Promise<(DailyEntry & { finished: number })[]> {
  const { score, endedAt, className, level, ending } = dailyRuns;
  const ranked = db
    .select({
      rank: sql<number>`(row_number() over (order by ${score} desc, ${endedAt}, ${dailyRuns.playerId}))::int`.as(
        'rank',
      ),
      finished: sql<number>`(count(*) over ())::int`.as('finished'),
      playerId: dailyRuns.playerId,
      className,
      level,
      score: sql<number>`${score}`.as('score'),
      ending: sql<DailyEntry['ending']>`${ending}`.as('ending'),
    })
    .from(dailyRuns)
    .where(and(eq(dailyRuns.guildId, guildId), eq(dailyRuns.day, day), isNotNull(score)))
    .as('ranked');
  return db
    .select()
    .from(ranked)
    .where(sql`${ranked.rank} <= ${TOP_SIZE} or ${ranked.playerId} = ${playerId}`)
    .orderBy(asc(ranked.rank));
}
