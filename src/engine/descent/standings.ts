import type { CharacterClass } from '../character/class.js';
import type { Floor, Twist } from './influence.js';
import type { Terms } from './terms.js';

/** A run as one player finds it at a landing. */
export interface WaitingRun extends Terms, Pick<Floor, 'relics' | 'twists' | 'draft' | 'sets'> {
  runId: number;
  depth: number;
  /** The player's characters in it, and what each would bank, and the health that each would go on with. */
  heroes: { characterId: number; name: string; gold: number; healthPercent: number }[];
  /** Why it can only be banked. */
  closed: 'left-behind' | 'week-over' | null;
}

export interface Progress {
  deepest: number;
  /** The highest level of ascension that is open. */
  unlocked: number;
  waiting: WaitingRun[];
}

export interface WeeklyEntry {
  rank: number;
  /** `null` for a character that has retired. */
  names: (string | null)[];
  depth: number;
  rounds: number;
  isOwn: boolean;
}

export interface WeeklyBoard {
  week: number;
  isOver: boolean;
  twists: Twist[];
  classes: CharacterClass[];
  lone: WeeklyEntry[];
  parties: WeeklyEntry[];
}
