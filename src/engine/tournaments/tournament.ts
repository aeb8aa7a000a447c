import type { Pace } from '../arena/pace.js';
import type { Bracket } from './pairing.js';

export const FORMATS = ['knockout', 'swiss'] as const;
export type Format = (typeof FORMATS)[number];

export interface TournamentPlan {
  format: Format;
  pace: Pace;
  bestOf: 1 | 3;
  /** Without a start time, it starts at once when this many have joined. */
  size: number;
  /** How long sign-up lasts; with a start time, how long check-in does. */
  signupMinutes: number;
  /** How long the players of each live pairing have to turn up. */
  waitMinutes: number;
}

type Range = [min: number, max: number];
export const FIELD_SIZES: Record<Format, Range> = { knockout: [2, 64], swiss: [4, 128] };
export const SIGNUP_MINUTES: Range = [1, 10_080];
export const WAIT_MINUTES: Range = [2, 1440];
const SHORT_WAIT_MINUTES = 60;
const CHECK_IN_MINUTES: Record<Pace, number> = { live: 30, slow: 1440 };

/** Fills in whatever a host left out. */
export function planFrom(given: Partial<TournamentPlan> = {}, hasStartTime = false): TournamentPlan {
  const { format = 'knockout', pace = 'live', bestOf = 1, size = FIELD_SIZES[format][1], waitMinutes = 10 } = given;
  const { signupMinutes = hasStartTime || pace === 'slow' ? CHECK_IN_MINUTES[pace] : 10 } = given;
  return { format, pace, bestOf, size, signupMinutes, waitMinutes };
}

/** With a long wait, two who both came but never together play a slow duel: neither may pick the hour for the other. */
export function goesSlow({ waitMinutes }: TournamentPlan): boolean {
  return waitMinutes > SHORT_WAIT_MINUTES;
}

/** A server holds one tournament of each at a time, so that none that lasts for days stands in an evening's way. */
export type Lane = 'quick' | 'planned' | 'slow' | 'weekly';

/** Of one that a member opens. */
export function laneOf(plan: TournamentPlan, hasStartTime: boolean): Lane {
  if (plan.pace === 'slow') return 'slow';
  return hasStartTime || goesSlow(plan) || plan.signupMinutes > SHORT_WAIT_MINUTES ? 'planned' : 'quick';
}

export type TournamentStatus = 'signup' | 'playing' | 'finished' | 'cancelled';

export interface ShownTournament extends TournamentPlan {
  id: number;
  status: TournamentStatus;
  /** The moment from which the tournament's own clock counts. Downtime moves it, and so every deadline. */
  originMs: number;
  closesAtMs: number;
  /** `null` unless it has a start time. */
  checkIn: 'later' | 'open' | null;
  /** In order of joining. A name is `null` once its character has retired. */
  entrants: { seed: number | null; name: string | null; isHost: boolean; isCheckedIn: boolean }[];
  bracket: Bracket | null;
  /** It is over, and gave its title. */
  hasCounted: boolean;
}

/** One of several that are under way. */
export interface ListedTournament extends TournamentPlan {
  id: number;
  lane: Lane;
  /** `null` once it is drawn. */
  closesAtMs: number | null;
  /** The reader has a place in it. */
  isEntered: boolean;
}

export interface ShownWeekly extends TournamentPlan {
  startsAtMs: number;
  opensAtMs: number;
  channelId: string;
  /** Discord has refused a post there. */
  isMuted: boolean;
}

/** Why a player is wanted in a tournament. */
export type CupCall = {
  kind: 'cup';
  tournamentId: number;
  why: 'check-in' | 'bye' | 'open' | 'opponent-ready';
  /** When it is too late. */
  byMs: number;
};
