import { victoryGold } from '../character/levels.js';
import { DAY_MS } from '../days.js';
import { pickOne, SeededDice } from '../dice.js';
import type { Dungeon } from './dungeon.js';
import { keptPercent } from './pay.js';
import { type Ending, here, type Member, type Quest } from './state.js';

/** Points for each room, the boss, each percent of health left after it, a fight's worth of gold, and each round. */
export const SCORE = { room: 100, victory: 500, healthPercent: 3, purse: 50, round: -5 };

export interface DailyEntry {
  rank: number;
  playerId: string;
  className: string;
  level: number;
  score: number;
  ending: Ending;
}

/** A server's daily dungeon as one player sees it. */
export interface DailyBoard {
  dungeon: Dungeon;
  endsAtMs: number;
  /** How many have finished a scored try, and the best of them. */
  finished: number;
  top: DailyEntry[];
  /** `unfinished` once the try is taken, and until it ends. */
  own: DailyEntry | 'unfinished' | null;
  yesterday: DailyEntry | null;
}

/** The UTC date, `daysAgo` days before this moment. */
export function dayOf(atMs: number, daysAgo = 0): string {
  return new Date(atMs - daysAgo * DAY_MS).toISOString().slice(0, 10);
}

/** The seed lays out the rooms and nothing else, so it need not be secret. */
export function dailyOf(dungeons: Dungeon[], guildId: string, day: string): { dungeon: Dungeon; seed: string } {
  const seed = `daily:${guildId}:${day}`;
  return { dungeon: pickOne(dungeons, new SeededDice(`${seed}:dungeon`)), seed };
}

/** A finished run's points. Nothing in them grows with the character's level. */
export function scoreOf(quest: Quest, member: Member): number {
  const ending = member.ending ?? 'retreat';
  const rooms = here(quest).depth - (quest.visit.isSettled ? 0 : 1);
  const loot = Math.floor(
    (SCORE.purse * quest.purse * keptPercent(quest, ending)) / (100 * victoryGold(quest.purseLevel)),
  );
  const healthPercent = Math.floor((100 * member.health) / member.kit.maxHealth);
  const finish = ending === 'victory' ? SCORE.victory + SCORE.healthPercent * healthPercent : 0;
  return Math.max(0, rooms * SCORE.room + loot + finish + quest.rounds * SCORE.round);
}
