import type { Build } from '../character/hero.js';
import { DAY_MS, MINUTE_MS } from '../days.js';
import type { Pace } from './pace.js';
import type { Rank } from './rating-policy.js';

export const MAX_WAGER = 1_000_000;
export const SERIES_LENGTHS = [1, 3] as const;
export const INVITATION_LIFE_MS: Record<Pace, number> = { live: 5 * MINUTE_MS, slow: DAY_MS };

export interface Stakes {
  isRated: boolean;
  wager: number;
  bestOf: (typeof SERIES_LENGTHS)[number];
  pace: Pace;
}

/** What a player chooses in private for a duel on an equal footing. */
export type ArenaPick = Pick<Build, 'classId' | 'slots'>;

/** An offer of a duel, as its message shows it. */
export interface Invitation extends Stakes {
  id: number;
  name: string;
  /** With the level and gear at which the inviter will fight. `null` on an equal footing, where picks are blind. */
  challenger: Build | null;
  /** Nobody of a higher level may fight in it. */
  levelCap: number | null;
  rank: Rank | null;
  deadlineMs: number;
}
