import type { Bracket } from './bracket.js';

export const CHAMPION_TITLE = 'the Champion';

export interface TournamentPlan {
  /** It starts at once when this many have joined. */
  size: number;
  signupMinutes: number;
  /** How long the players of each pairing have to turn up. */
  waitMinutes: number;
}

export const DEFAULT_PLAN: TournamentPlan = { size: 64, signupMinutes: 10, waitMinutes: 10 };

export const PLAN_LIMITS: Record<keyof TournamentPlan, [min: number, max: number]> = {
  size: [2, 64],
  signupMinutes: [1, 1440],
  waitMinutes: [2, 1440],
};

export type TournamentStatus = 'signup' | 'playing' | 'finished' | 'cancelled';

export interface ShownTournament extends TournamentPlan {
  id: number;
  status: TournamentStatus;
  /** The moment from which the tournament's own clock counts. Downtime moves it, and so every deadline. */
  originMs: number;
  /** In order of joining. A name is `null` once its character has retired. */
  entrants: { seed: number | null; name: string | null; isHost: boolean }[];
  bracket: Bracket | null;
}
