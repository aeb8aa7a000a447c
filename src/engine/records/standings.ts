import type { Terms, Verdict } from '../arena/duel.js';
import type { Rank } from '../arena/rating-policy.js';
import type { DuelResult, Tally } from '../arena/tally.js';

export const LEADERBOARDS = ['rating', 'level', 'enemies', 'tournaments'] as const;
export type LeaderboardKind = (typeof LEADERBOARDS)[number];

/** A leaderboard's pages go this far down. Anyone further down is still told their own place. */
export const LISTED_PLACES = 500;
export const PLACES_A_PAGE = 10;
export const DUELS_A_PAGE = 8;

export interface Placing {
  /** Equal scores share a place. */
  place: number;
  isOwn: boolean;
  /** `null` once the character has retired. */
  name: string | null;
  title: string | null;
  /** `null` on the arena's boards, where anyone may fight as any class. */
  classId: string | null;
  /** The level, or the count. */
  figure: number;
  /** On the rating board. */
  ladder: { rank: Rank; tally: Tally } | null;
}

export interface Season {
  number: number;
  endsAtMs: number;
  isOver: boolean;
}

/** How a class has done in a season's fought duels. */
export interface ClassRecord extends Tally {
  classId: string;
}

export interface Leaderboard {
  kind: LeaderboardKind;
  placings: Placing[];
  page: { index: number; total: number };
  size: number;
  /** `removed` when a moderator has taken the caller off the boards. */
  own: Placing | 'removed' | null;
  /** The page that lists the caller, if one does. */
  ownPage: number | null;
  /** The order may be a little old, as in a large server. */
  isCached: boolean;
  /** On the rating board: the season shown, and the number of the latest. */
  season: (Season & { latest: number }) | null;
  /** On the rating board, the most picked first. */
  classes: ClassRecord[];
  /** On the board of enemies defeated. */
  totals: { server: number; game: number } | null;
}

/** Either is `null` once it is gone. */
export interface Opponent {
  playerId: string | null;
  name: string | null;
}

export interface PastDuel {
  matchId: number;
  kind: Exclude<Terms['kind'], 'spar'>;
  result: DuelResult;
  ending: Verdict['ending'];
  opponent: Opponent;
  opponentClassId: string;
  ratingChange: number | null;
  isVoid: boolean;
  wager: number;
  atMs: number;
  hasRecord: boolean;
}

/** A player's duels in a server: all of them, or those against one rival. */
export interface History {
  player: Opponent & { playerId: string };
  rival: (Opponent & { playerId: string }) | null;
  tally: Tally;
  duels: PastDuel[];
  page: { index: number; total: number };
  /** Whom the player has met most often. */
  rivals: (Opponent & { playerId: string; tally: Tally })[];
}

/** A duel that moved a rating, as a moderator sees it: the winner's side first. */
export interface RatedDuel {
  matchId: number;
  atMs: number;
  sides: (Opponent & { ratingChange: number })[];
}
