import { and, asc, eq, gte } from 'drizzle-orm';
import { matches, seats } from '../../db/schema/index.js';
import { DAY_MS, dayNumberOf } from '../../engine/days.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { msg } from '../../language/message.js';
import type { Caller, Game } from '../game.js';
import { lookBack } from '../matches/look.js';
import { shown } from '../matches/match.js';
import { asMatch } from '../matches/store.js';
import { Refusal } from '../refusal.js';
import { dailyServerOf } from './daily-board.js';

/** A finished scored run of the caller's: this match, or else today's in this server. */
export async function scoredRunOf(game: Game, caller: Caller, matchId: number | null) {
  const runs = matchId === null ? await todaysQuests(game, caller) : [(await lookBack(game, caller, matchId)).match];
  for (const run of runs) {
    if (run.kind === 'quest' && run.isOver && run.state.daily?.isScored)
      return { quest: run.state, daily: run.state.daily };
  }
  throw new Refusal(msg('daily-nothing-to-share'), 'daily');
}

async function todaysQuests({ db, now }: Game, caller: Caller): Promise<ShownMatch[]> {
  const isToday = gte(matches.createdAt, new Date(dayNumberOf(now()) * DAY_MS));
  const isHere = eq(matches.guildId, dailyServerOf(caller));
  const rows = await db
    .select({ row: matches })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(and(eq(seats.playerId, caller.userId), eq(matches.kind, 'quest'), isHere, isToday))
    .orderBy(asc(matches.id));
  return rows.map(({ row }) => shown(asMatch(row)));
}
