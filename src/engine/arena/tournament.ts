import { type Bracket, championOf, seedsIn } from './bracket.js';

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

/** What a tournament needs to count on the leaderboard and to give its title. */
export const REAL_CUP = { entrants: 4, foughtDuels: 2 };

/** The champion must also have won one of the fought duels. */
export function cupCounts(bracket: Bracket): boolean {
  const champion = championOf(bracket);
  const fought = bracket.rounds.flat().filter(({ decidedBy, isWalkover }) => decidedBy === 'duel' && !isWalkover);
  return (
    seedsIn(bracket).length >= REAL_CUP.entrants &&
    fought.length >= REAL_CUP.foughtDuels &&
    fought.some(({ seeds }) => champion !== null && seeds.includes(champion))
  );
}

export type TournamentStatus = 'signup' | 'playing' | 'finished' | 'cancelled';

export interface ShownTournament extends TournamentPlan {
  id: number;
  status: TournamentStatus;
  /** The moment from which the tournament's own clock counts. Downtime moves it, and so every deadline. */
  originMs: number;
  /** In order of joining. A name is `null` once its character has retired. */
  entrants: { seed: number | null; name: string | null; isHost: boolean }[];
  bracket: Bracket | null;
  /** It is over, and gave its title. */
  hasCounted: boolean;
}
