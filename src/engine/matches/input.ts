import type { Change } from '../arena/series.js';
import type { Action } from '../combat/effects.js';
import type { Objection } from '../combat/moves.js';
import type { Move } from '../combat/state.js';
import type { QuestMove } from '../quest/act.js';
import type { QuestObjection } from '../quest/run.js';

/**
 * Raise it with any change after which the same beginning, seed and inputs make another match. Records of an earlier
 * edition then have their dice checked, and not their outcome.
 */
export const RULES_EDITION = 1;

/** A move that belongs to one kind of match, and is not a pick in its fight. */
export type OwnMove = QuestMove | { kind: 'hurry' } | { kind: 'next-game'; change: Change | null };
export type OwnObjection = QuestObjection;

/** Everything that a player, the clock or a moderator can do to a match. Its beginning, its seed and these make it. */
export type Input =
  /** `secret` is what a computer player drew its answer from. */
  | { kind: 'pick'; hero: number; move: Move; secret?: number }
  | { kind: 'swap'; hero: number; slot: number; ability: Action | null }
  | { kind: 'move'; seat: number; move: OwnMove }
  | { kind: 'leave'; seat: number }
  | { kind: 'expire' }
  | { kind: 'call-off' };

export type ObjectionTo<I extends Input> = I extends { kind: 'pick' | 'swap' }
  ? Objection
  : I extends { kind: 'move' }
    ? OwnObjection
    : never;
