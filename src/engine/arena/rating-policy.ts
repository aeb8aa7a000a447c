/**
 * The whole policy of the ladder: what a duel is worth, how players are ranked, and what each tier takes. The maths is
 * in `rating.ts`, the reasons are in `docs/ratings.md`, and `npm run balance -- ladder` tries it against cheats.
 */
import { partWay, type Rating, rate, UNRATED } from './rating.js';
import { type Contest, type DuelResult, duelsIn, TALLIED_AS, type Tally } from './tally.js';

/** A player's place on a server's ladder in one season. Only duels that moved the rating are counted in it. */
export interface Standing extends Rating, Tally {
  /** The different established players whom they have beaten in a fought duel. */
  beaten: number;
  idleDays: number;
}

export const NEWCOMER: Standing = { ...UNRATED, wins: 0, losses: 0, draws: 0, beaten: 0, idleDays: 0 };

/** A rating is provisional until this many duels have counted in the season. */
export const PLACEMENT_DUELS = 5;
/** With as many fought duels in the server, in any season, this many different opponents make a player established. */
export const ESTABLISHING_OPPONENTS = 3;
/** A rating's uncertainty is this many deviations. */
export const DOUBT = 2;
export const RECENT_DAYS = 14;

/** What a result counts for, by how often the pair has had that same result, and it counted, in `REPEAT_DAYS`. */
const REPEAT_SHARES = [1, 0.5, 0.25];
export const REPEAT_DAYS = 7;
const LITTLE = 0.1;
/** Opponents who are passive or not established take a rating no higher than this, and make it no more certain. */
export const UNPROVEN = { rating: 1750, deviation: 200 };
const NEW_SEASON_DEVIATION = 200;

/** `from` is a rating. A tier that asks for `beaten` also asks for a counted duel within `RECENT_DAYS`. */
export const TIERS = [
  { id: 'legend', from: 2000, beaten: 8 },
  { id: 'diamond', from: 1850, beaten: 5 },
  { id: 'gold', from: 1700, beaten: 3 },
  { id: 'silver', from: 1550, beaten: 0 },
  { id: 'bronze', from: 1400, beaten: 0 },
  { id: 'iron', from: Number.NEGATIVE_INFINITY, beaten: 0 },
] as const;

export type Tier = (typeof TIERS)[number]['id'];

export interface Rank {
  /** What the ladder is ordered by: the rating less its uncertainty. */
  score: number;
  rating: number;
  duels: number;
  /** `null` while the rating is provisional. */
  tier: Tier | null;
  /** The next tier, when the rating is enough for it and something else is not. No `wins` means a recent duel. */
  heldFrom: { tier: Tier; wins: number } | null;
}

export function rankOf(standing: Standing): Rank {
  const rating = Math.round(standing.rating);
  const score = rating - Math.round(DOUBT * standing.deviation);
  const duels = duelsIn(standing);
  if (duels < PLACEMENT_DUELS) return { score, rating, duels, tier: null, heldFrom: null };
  const reached = TIERS.filter(({ from }) => rating >= from);
  const isRecent = standing.idleDays < RECENT_DAYS;
  const held = reached.findIndex(({ beaten }) => beaten === 0 || (isRecent && standing.beaten >= beaten));
  const next = reached[held - 1];
  const heldFrom = next ? { tier: next.id, wins: Math.max(0, next.beaten - standing.beaten) } : null;
  return { score, rating, duels, tier: reached[held]?.id ?? null, heldFrom };
}

export function isEstablished(fought: { duels: number; opponents: number }): boolean {
  return fought.duels >= PLACEMENT_DUELS && fought.opponents >= ESTABLISHING_OPPONENTS;
}

/** A new season starts halfway back to the middle, and provisional again. */
export function carriedOver(last: Rating): Standing {
  const { rating } = partWay(last, UNRATED, 0.5);
  return { ...NEWCOMER, rating, deviation: Math.max(last.deviation, NEW_SEASON_DEVIATION) };
}

export interface Contender {
  standing: Standing;
  isEstablished: boolean;
}

/** A rated duel, as one of its players had it. */
export interface RatedResult {
  result: DuelResult;
  contest: Contest;
  /** Their counted duels with this opponent in the last `REPEAT_DAYS` that had the same result and contest. */
  repeats: number;
}

export type Reduction = 'early-forfeit' | 'passive' | 'unplaced' | 'repeat' | 'ceiling';

export interface RatingChange {
  before: number;
  after: number;
  /** How much of Glicko-2's change was applied, from 0 to 1, and the main reason why not all of it. */
  share: number;
  reducedBy: Reduction | null;
  /** Where it left the player. Results stored by 0.1.0 have none. */
  rank?: Rank;
}

type Worth = Pick<RatingChange, 'share' | 'reducedBy'>;

/** What a duel does to one of its players, but for `beaten`: that takes knowing whom they have beaten already. */
export function rateDuel(own: Contender, opponent: Contender, played: RatedResult): Worth & { after: Standing } {
  const before = own.standing;
  const { share, reducedBy } = worthOf(own, opponent, played);
  if (share === 0) return { after: before, share, reducedBy };
  const score = { won: 1, drawn: 0.5, lost: 0 }[played.result];
  const moved = partWay(before, rate(before, [{ opponent: opponent.standing, score }]), share);
  const tallied = TALLIED_AS[played.result];
  const after: Standing = { ...before, ...moved, [tallied]: before[tallied] + 1, idleDays: 0 };
  if (opponent.isEstablished && played.contest === 'fought') return { after, share, reducedBy };
  after.rating = Math.min(moved.rating, Math.max(before.rating, UNPROVEN.rating));
  after.deviation = Math.max(moved.deviation, Math.min(before.deviation, UNPROVEN.deviation));
  return { after, share, reducedBy: after.rating < moved.rating ? 'ceiling' : reducedBy };
}

/** A win that counts towards the top tiers. */
export function isProof(opponent: Contender, { result, contest }: Omit<RatedResult, 'repeats'>): boolean {
  return opponent.isEstablished && result === 'won' && contest === 'fought';
}

function worthOf(own: Contender, opponent: Contender, { result, contest, repeats }: RatedResult): Worth {
  if (contest === 'conceded' && result === 'won') return { share: 0, reducedBy: 'early-forfeit' };
  // Conceding always costs, or it would be a free way out of a bad pairing of classes.
  const fresh = contest === 'conceded' ? 1 : (REPEAT_SHARES[repeats] ?? 0);
  if (fresh === 0) return { share: 0, reducedBy: 'repeat' };
  if (contest === 'passive' && result !== 'lost') return { share: fresh * LITTLE, reducedBy: 'passive' };
  // Newcomers rate each other in full, or no ladder could begin. For the established a loss to one counts as little
  // as a win, so that they have no reason to turn a newcomer down.
  if (own.isEstablished && !opponent.isEstablished) return { share: fresh * LITTLE, reducedBy: 'unplaced' };
  return { share: fresh, reducedBy: fresh < 1 ? 'repeat' : null };
}
