import type { Database } from '../../db/database.js';
import type { matches, seats } from '../../db/schema/index.js';
import type { Write } from '../../db/writes.js';
import type { Fight } from '../../engine/combat/state.js';
import { type Dice, seedHash } from '../../engine/dice.js';
import type { OwnMove, OwnObjection } from '../../engine/matches/input.js';
import {
  type MatchEvent,
  type MatchKind,
  type MatchStates,
  publicState,
  type ShownMatch,
  type Step,
} from '../../engine/matches/match.js';
import type { Locked } from '../characters/lock.js';
import type { Board, Game } from '../game.js';

export type Match<K extends MatchKind = MatchKind> = {
  [Kind in K]: Omit<typeof matches.$inferSelect, 'kind' | 'state' | 'lineup' | 'packed'> & {
    kind: Kind;
    state: MatchStates[Kind];
    /** The lineup as it was read, to tell whether it needs writing. */
    lineupJson: string;
  };
}[K];

export type Seat = typeof seats.$inferSelect;

/** What a control was drawn for. A slash command has neither, and goes to the caller's open match as it is now. */
export interface Aim {
  matchId?: number;
  turn?: number;
}

/** A player's open match, and their place in it. */
export interface Seated {
  match: Match;
  seat: number;
}

export interface Settlement<K extends MatchKind> {
  tx: Locked;
  game: Game;
  match: Match<K>;
  /** The seats that close now: all that were still open once the match is over, otherwise those that have left. */
  closing: Seat[];
  dice: Dice;
}

/** A settlement that may be worked out with no lock held. */
export interface Closing<K extends MatchKind> extends Omit<Settlement<K>, 'tx' | 'closing'> {
  db: Database;
  seats: number[];
}

/** What sets one kind of match apart. Functions that are given dice change the state in place. */
export interface MatchRules<K extends MatchKind> {
  /** The fight that moves go to at the moment, if there is one. */
  fightOf(state: MatchStates[K]): Fight | null;
  /** Follows up on a player's move in that fight. */
  afterMove(state: MatchStates[K], events: MatchEvent[], dice: Dice, secret: () => number): MatchEvent[];
  /** A move of this kind's own, outside its fight. */
  move?(state: MatchStates[K], seat: number, move: OwnMove, dice: Dice): MatchEvent[] | OwnObjection;
  expire(state: MatchStates[K], dice: Dice): MatchEvent[];
  leave(state: MatchStates[K], seat: number, dice: Dice): MatchEvent[];
  /** Ends it with no winner, as a moderator may. */
  callOff(state: MatchStates[K]): void;
  /** The seats of the players who are in it, or were when it ended. */
  seatsInPlay(state: MatchStates[K]): number[];
  isOver(state: MatchStates[K]): boolean;
  /** When this changes, a new turn has begun: old buttons go stale and the deadline is set anew. */
  turnKey(state: MatchStates[K]): string | number;
  waitMs(state: MatchStates[K], clockMs: number): number;
  /** Called before a change, and what it returns after: what the record needs besides the rolls and events. */
  watch?(state: MatchStates[K]): () => Partial<Step>;
  /** Pays out, and notes the results in the state. It runs once for each seat. */
  settle(settlement: Settlement<K>): Promise<void>;
  /** The same as writes that check what they rest on, for a kind that can end without a transaction. */
  payment?(closing: Closing<K>): Promise<Write[]>;
}

/** A match after a use case: what to show, and where it is already on show. */
export interface MatchUpdate {
  match: ShownMatch;
  boards: Board[];
  version: number;
  /** More than one player has a stake in the board. */
  isShared: boolean;
}

export interface Played extends MatchUpdate {
  seat: number;
  /** The control was for a turn that has passed, so nothing was done. */
  isStale: boolean;
}

export function shown<K extends MatchKind>(match: Match<K>): ShownMatch<K> {
  const { id, kind, state, turn, pace, seed, deadline, endedAt } = match;
  const deadlineMs = deadline?.getTime() ?? null;
  const isOver = endedAt !== null;
  const dice = { seedHash: seedHash(seed), seed: isOver ? seed : null };
  return { id, kind, state: publicState(state), turn, pace, deadlineMs, isOver, ...dice } as ShownMatch<K>;
}
