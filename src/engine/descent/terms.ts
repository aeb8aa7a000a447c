import type { Catalog } from '../catalog.js';
import type { CharacterClass } from '../character/class.js';
import { SeededDice, shuffled } from '../dice.js';
import type { Twist } from './influence.js';

export const MAX_ASCENSION = 10;
/** Clearing this floor opens the next level of ascension. */
export const MILESTONE = 6;
export const WEEKLY_LEVEL = 20;
/** How long a party that gathers at a landing must wait before it goes on without someone. */
export const STRAGGLER_MS = 120_000;
const WEEKLY_TWISTS = 2;

/** What sets one run apart from its first floor to its last. A weekly run has no ascension. */
export interface Terms {
  ascension: number;
  week: number | null;
}

/** It lays out rooms and drafts and nothing else, so it need not be secret. */
export function weeklySeed(week: number): string {
  return `descent:${week}`;
}

export function twistsOf({ twists }: Catalog, { ascension, week }: Terms): Twist[] {
  if (week === null) return twists.filter((twist) => twist.ascension !== undefined && twist.ascension <= ascension);
  const weekly = twists.filter((twist) => twist.ascension === undefined);
  return shuffled(weekly, new SeededDice(`${weeklySeed(week)}:twists`)).slice(0, WEEKLY_TWISTS);
}

/** A lone player is loaned the first, and a party the first few, in the order in which they joined. */
export function weeklyClasses({ classes }: Catalog, week: number): CharacterClass[] {
  return shuffled(classes, new SeededDice(`${weeklySeed(week)}:classes`));
}

/** A party that is gathering: to begin a run, or with `onward` to leave a landing. */
export interface DescentPlan extends Terms {
  kind: 'descent';
  onward?: { runId: number; depth: number; heroes: number; relic: Pick<Twist, 'id' | 'name'> | null };
}
