import type { Catalog } from '../catalog.js';
import type { CharacterClass } from '../character/class.js';
import { victoryGold } from '../character/levels.js';
import { DAY_MS } from '../days.js';
import { pickOne, SeededDice } from '../dice.js';
import type { Dungeon } from './dungeon.js';
import { type Borrower, loanedTo } from './loan.js';
import type { Ending } from './news.js';
import { keptPercent } from './pay.js';
import type { QuestPlan } from './start.js';
import { here, type Member, type Quest } from './state.js';

/** Points for each room, the boss, each percent of health left after it, a fight's worth of gold, and each round. */
export const SCORE = { room: 100, victory: 500, healthPercent: 3, purse: 50, round: -5 };

/** What names the daily dungeon where a dungeon's id is expected. No id can hold the mark. */
export const DAILY_ID = '#daily';
/** The level of the loaned hero, and so of the monsters. */
export const DAILY_LEVEL = 10;
/** A streak outlasts this many days missed in a row. */
export const FORGIVEN_DAYS = 2;
/** What each place on the podium pays, in ordinary fights' worth of gold. */
export const PODIUM_FIGHTS = [10, 6, 4];

export interface DailyEntry {
  rank: number;
  playerId: string;
  /** `null` once the character has retired. */
  name: string | null;
  score: number;
  ending: Ending;
}

/** A server's daily dungeon as one player sees it. */
export interface DailyBoard {
  dungeon: Dungeon;
  loaned: CharacterClass;
  endsAtMs: number;
  /** How many have finished a scored try, and the best of them. */
  finished: number;
  top: DailyEntry[];
  /** `unfinished` once the try is taken, and until it ends. */
  own: DailyEntry | 'unfinished' | null;
  streak: number;
  yesterday: DailyEntry[];
}

/** The UTC date, `daysAgo` days before this moment. */
export function dayOf(atMs: number, daysAgo = 0): string {
  return new Date(atMs - daysAgo * DAY_MS).toISOString().slice(0, 10);
}

/** The seed lays out the rooms and nothing else, so it need not be secret. */
export function dailyOf({ dungeons, classes }: Catalog, guildId: string, day: string) {
  const seed = `daily:${guildId}:${day}`;
  const dice = new SeededDice(`${seed}:dungeon`);
  return { dungeon: pickOne(dungeons, dice), loaned: pickOne(classes, dice), seed };
}

/** The same for everyone, whoever they play. */
export function scoredTry(catalog: Catalog, guildId: string, day: string, borrower: Borrower): QuestPlan {
  const { dungeon, loaned, seed } = dailyOf(catalog, guildId, day);
  const party = [loanedTo(catalog, borrower, { classId: loaned.id, level: DAILY_LEVEL })];
  return { dungeon, party, daily: { day, seed, isScored: true } };
}

/** The streak that a player's latest try leaves them with on `day`. */
export function streakOn(day: string, latest: { day: string; streak: number } | undefined): number {
  return latest && latest.day >= dayOf(Date.parse(day), FORGIVEN_DAYS + 1) ? latest.streak : 0;
}

/** Last place is no podium, or someone who plays alone would be on it every day. */
export function podiumGold(rank: number, finished: number, level: number): number {
  return rank < finished ? (PODIUM_FIGHTS[rank - 1] ?? 0) * victoryGold(level) : 0;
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
