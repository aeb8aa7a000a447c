import type { Reward } from '../matches/reward.js';
import type { Raid } from './raid.js';

/** One raider's line. */
export interface Deserts {
  playerId: string;
  /** `null` for a player with no character left. */
  name: string | null;
  sorties: number;
  damage: number;
  support: number;
  /** Indexes into the boss's parts. */
  broke: number[];
  isSlayer: boolean;
}

/** A raid as everyone may see it. */
export interface ShownRaid extends Raid {
  id: number;
  /** Counts the server's raids, from 1. */
  number: number;
  /** `null` once the boss's size is settled. */
  musterEndsAtMs: number | null;
  endsAtMs: number;
  /** Everyone, or the first few; the greatest merit first. */
  raiders: Deserts[];
}

/** Where one player stands in a raid. */
export interface Standing {
  held: number;
  refillAtMs: number;
  /** They have done something that has yet to be paid for. */
  isOwed: boolean;
  reward: Omit<Reward, 'name'> | null;
}
