import type { Tally, Terms, Verdict } from '../arena/duel.js';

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
  classId: string | null;
  /** The rating, the level, or the count. */
  figure: number;
  /** On the rating board. */
  tally: Tally | null;
}

export interface Season {
  number: number;
  endsAtMs: number;
  isOver: boolean;
}

export interface Leaderboard {
  kind: LeaderboardKind;
  placings: Placing[];
  page: { index: number; total: number };
  size: number;
  own: Placing | null;
  /** The page that lists the caller, if one does. */
  ownPage: number | null;
  /** The figures may be a little old, as in a large server. */
  isCached: boolean;
  /** On the rating board: the season shown, and the number of the latest. */
  season: (Season & { latest: number }) | null;
  /** On the board of enemies defeated. */
  totals: { server: number; game: number } | null;
}

export type DuelResult = 'won' | 'lost' | 'drawn';

export interface PastDuel {
  matchId: number;
  kind: Exclude<Terms['kind'], 'spar'>;
  result: DuelResult;
  ending: Verdict['ending'];
  /** `null` once that character is gone. */
  opponentName: string | null;
  opponentClassId: string;
  ratingChange: number | null;
  wager: number;
  atMs: number;
  hasRecord: boolean;
}

/** A player's duels in a server: all of them, or those against one rival. */
export interface History {
  name: string;
  rivalName: string | null;
  tally: Tally;
  duels: PastDuel[];
  page: { index: number; total: number };
  /** Whom the player has met most often. */
  rivals: { playerId: string; name: string; tally: Tally }[];
}
