import type { FightEvent } from '../combat/events.js';
import type { Dice } from '../dice.js';
import type { Quest } from './state.js';

/** One move in the making. The quest is changed in place, and `events` collects what happens in fights. */
export interface Run {
  quest: Quest;
  dice: Dice;
  events: FightEvent[];
}

/** Why a move cannot be made. A refused move changes nothing. */
export type QuestObjection =
  | {
      reason:
        | 'not-in-party'
        | 'not-now'
        | 'barred'
        | 'no-challenge'
        | 'hopeless'
        | 'member-down'
        | 'own-roll'
        | 'already-lent'
        | 'no-item'
        | 'fights-only'
        | 'unhurt';
    }
  | { reason: 'gold'; needed: number; held: number };
