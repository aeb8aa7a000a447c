import { eq } from 'drizzle-orm';
import { inTransaction } from '../../db/database.js';
import { weeklyTournaments } from '../../db/schema/index.js';
import { DAY_MS, MINUTE_MS } from '../../engine/days.js';
import type { ShownWeekly, TournamentPlan } from '../../engine/tournaments/tournament.js';
import { lockNextDue } from '../clock/due.js';
import type { Shards } from '../clock/shards.js';
import { type Caller, type Game, transact } from '../game.js';
import { queueAnnouncement } from '../honours/announcements.js';
import { serverOf } from '../servers.js';
import { insertTournament, requirePlan } from './opening.js';
import { aWeekOn } from './start-time.js';

const LOOK_AGAIN_MS = 5 * MINUTE_MS;

interface Weekly {
  plan: TournamentPlan;
  startsAtMs: number;
  timeZone: string;
  channelId: string;
  language: string;
}

/** Sign-up opens a day before check-in. */
function timesFor({ signupMinutes }: TournamentPlan, startsAtMs: number) {
  return { startsAt: new Date(startsAtMs), opensAt: new Date(startsAtMs - signupMinutes * MINUTE_MS - DAY_MS) };
}

/** Sets a server's weekly tournament, in place of any other. */
export async function setWeekly(game: Game, caller: Caller, { startsAtMs, ...weekly }: Weekly): Promise<ShownWeekly> {
  requirePlan(weekly.plan);
  const set = { ...weekly, ...timesFor(weekly.plan, startsAtMs) };
  await transact(game, caller, (tx) =>
    tx
      .insert(weeklyTournaments)
      .values({ guildId: serverOf(caller), ...set })
      .onConflictDoUpdate({ target: weeklyTournaments.guildId, set }),
  );
  return shownWeekly(game, { guildId: serverOf(caller), ...set });
}

/** One that has already opened goes on. */
export async function stopWeekly(game: Game, caller: Caller): Promise<void> {
  await transact(game, caller, (tx) =>
    tx.delete(weeklyTournaments).where(eq(weeklyTournaments.guildId, serverOf(caller))),
  );
}

export async function weeklyOf(game: Game, guildId: string): Promise<ShownWeekly | null> {
  const [row] = await game.db.select().from(weeklyTournaments).where(eq(weeklyTournaments.guildId, guildId));
  return row ? shownWeekly(game, row) : null;
}

async function shownWeekly(game: Game, row: typeof weeklyTournaments.$inferSelect): Promise<ShownWeekly> {
  const { guildId, plan, channelId, startsAt, opensAt } = row;
  const isMuted = (await game.settingsFor(guildId)).mutedChannelIds.includes(channelId);
  return { ...plan, channelId, isMuted, startsAtMs: startsAt.getTime(), opensAtMs: opensAt.getTime() };
}

/** Opens one that is due, and says whether any was. It waits for last week's to end, and skips a week that it misses. */
export function openNextWeekly(game: Game, shards: Shards, dueMs: number): Promise<boolean> {
  return inTransaction(game.db, async (tx) => {
    const weekly = await lockNextDue(tx, weeklyTournaments, weeklyTournaments.opensAt, shards, dueMs);
    if (!weekly) return false;
    const { guildId, channelId, language, plan, timeZone } = weekly;
    const startsAtMs = weekly.startsAt.getTime();
    const isMissed = startsAtMs <= dueMs;
    const opened =
      !isMissed &&
      (await insertTournament(tx, game, { ...plan, guildId, lane: 'weekly', hostId: null }, { channelId, startsAtMs }));
    if (opened) await queueAnnouncement(tx, game, { guildId, channelId, language, about: { tournamentId: opened.id } });
    await tx
      .update(weeklyTournaments)
      .set(
        opened || isMissed
          ? timesFor(plan, aWeekOn(startsAtMs, timeZone))
          : { opensAt: new Date(dueMs + LOOK_AGAIN_MS) },
      )
      .where(eq(weeklyTournaments.guildId, guildId));
    return true;
  });
}
