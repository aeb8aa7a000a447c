import { victoryGold } from '../character/levels.js';
import { KEPT_PERCENT } from './pay.js';
import { type Ending, here, type Member, partyOf, type Quest } from './state.js';

const SCORE = { room: 100, victory: 500, healthPercent: 3, round: -5 };

/** Ends the quest for all who are still in it. */
export function endQuest(quest: Quest, ending: Ending): void {
  for (const member of partyOf(quest)) member.ending = ending;
  quest.stage = 'over';
  quest.visit.pending = null;
}

/** How the quest ended for those who stayed longest. */
export function endingOf({ members }: Quest): Ending {
  const endings = members.map(({ ending }) => ending);
  return (['victory', 'defeat', 'fled'] as const).find((ending) => endings.includes(ending)) ?? 'retreat';
}

/** A finished run's points in the daily dungeon. Nothing in them grows with the character's level. */
export function scoreOf(quest: Quest, member: Member): number {
  const ending = member.ending ?? 'retreat';
  const isWon = ending === 'victory';
  const rooms = isWon ? here(quest).depth : Math.max(0, here(quest).depth - (quest.visit.isSettled ? 0 : 1));
  const loot = Math.floor((quest.purse * KEPT_PERCENT[ending]) / victoryGold(quest.purseLevel) / 2);
  const healthPercent = Math.floor((100 * member.health) / member.kit.maxHealth);
  const finish = isWon ? SCORE.victory + SCORE.healthPercent * healthPercent : 0;
  return Math.max(0, rooms * SCORE.room + loot + finish + quest.rounds * SCORE.round);
}
