import { and, eq, lt } from 'drizzle-orm';
import { dailyRuns } from '../../db/schema/index.js';
import { DAILY_LEVEL, dailyOf, dayOf, podiumGold, scoredTry, streakOn } from '../../engine/quest/daily.js';
import { type QuestPlan, startQuest } from '../../engine/quest/start.js';
import { changeGold } from '../books.js';
import type { Locked } from '../characters/lock.js';
import type { StoredCharacter } from '../characters/store.js';
import { recordDeeds } from '../deeds.js';
import type { Caller, Game } from '../game.js';
import type { MatchUpdate } from '../matches/match.js';
import { openAloneAfter } from '../matches/open.js';
import type { PartyMember } from '../matches/party.js';
import { dailyRanking, dailyServerOf, triesOf, tryOf } from './daily-board.js';

const KEPT_DAYS = 30;

type Try = typeof dailyRuns.$inferSelect;

/** The daily dungeon is the base game's alone, so that a pack imported at noon cannot change it. */
export function beginDaily(game: Game, caller: Caller): Promise<MatchUpdate> {
  const guildId = dailyServerOf(caller);
  return openAloneAfter(game, caller, 'quest', async (tx, member) => {
    const plan = await planRun(tx, game, guildId, member);
    return { createState: (dice) => startQuest(game.catalog, plan, dice) };
  });
}

/** Takes the player's scored try for the day if it is still there. A custom character has none. */
async function planRun(tx: Locked, game: Game, guildId: string, member: PartyMember): Promise<QuestPlan> {
  const { character } = member;
  const { playerId } = character;
  const day = dayOf(game.now());
  const { dungeon, loaned, seed } = dailyOf(game.catalog, guildId, day);
  const tries = await triesOf(tx, guildId, playerId);
  const hasTried = tries[0]?.day === day;
  if (hasTried || character.custom) {
    // Nobody sees the day's rooms before their try.
    return { dungeon, party: [member], daily: { day, seed: hasTried ? seed : `${seed}:practice`, isScored: false } };
  }
  const streak = streakOn(day, tries[0]) + 1;
  const hero = { characterId: character.id, className: loaned.name, level: DAILY_LEVEL };
  await tx.insert(dailyRuns).values({ guildId, day, playerId, streak, ...hero });
  await recordDeeds(tx, game, character, { 'daily-streak': streak });
  const longAgo = dayOf(game.now(), KEPT_DAYS);
  // An older day's other runs may be gone, which would leave a false podium.
  const prize = await payPodiums(
    tx,
    game,
    character,
    tries.filter((one) => one.day >= longAgo),
  );
  await tx.delete(dailyRuns).where(and(eq(dailyRuns.playerId, playerId), lt(dailyRuns.day, longAgo)));
  return { ...scoredTry(game.catalog, guildId, day, member), daily: { day, seed, isScored: true, streak, prize } };
}

/** Pays for each earlier day's place, once, and returns the gold. */
async function payPodiums(tx: Locked, game: Game, character: StoredCharacter, tries: Try[]): Promise<number> {
  let total = 0;
  for (const { guildId, day, playerId } of tries.filter(({ isHonoured }) => !isHonoured)) {
    await tx
      .update(dailyRuns)
      .set({ isHonoured: true })
      .where(tryOf(guildId, day, playerId));
    const place = (await dailyRanking(tx, guildId, day, playerId)).find((entry) => entry.playerId === playerId);
    const amount = place ? podiumGold(place.rank, place.finished, character.level) : 0;
    if (amount === 0) continue;
    await changeGold(tx, game, { characterId: character.id, amount, reason: 'podium' });
    await recordDeeds(tx, game, character, { 'daily-podiums': 1 });
    total += amount;
  }
  return total;
}
