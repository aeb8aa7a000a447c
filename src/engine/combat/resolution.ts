import type { Dice } from '../dice.js';
import type { FightEvent } from './events.js';
import type { Fight } from './state.js';

/** A fight in the middle of being resolved. */
export interface Resolution {
  fight: Fight;
  dice: Dice;
  events: FightEvent[];
}
