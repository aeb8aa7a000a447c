import { type Fight, fighterAt, type Side } from '../combat/state.js';
import { forBoth, otherSide, type Pair, type Tally, verdictOf } from './duel.js';
import { partWay, type Rating, rate, UNRATED } from './rating.js';

/** A player's place on a server's ladder in one season. Only duels that moved the rating are counted in it. */
export interface Standing extends Rating, Tally {}

export interface RatingChange {
  before: number;
  after: number;
  /** Counted duels this season, this one included. */
  duels: number;
  /** How much of Glicko-2's change was applied, from 0 to 1, and why not all of it. */
  share: number;
  reducedBy: 'repeat' | 'early-forfeit' | null;
}

export const NEWCOMER: Standing = { ...UNRATED, wins: 0, losses: 0, draws: 0 };

/** A rating is provisional until this many duels have counted in the season. */
export const PLACEMENT_DUELS = 5;
/** What a result counts for, by how often the same pair has had that same result in the last `REPEAT_DAYS`. */
const REPEAT_SHARES = [1, 0.5, 0.25];
export const REPEAT_DAYS = 7;
const EARLY_ROUNDS = 3;
const NEW_SEASON_DEVIATION = 200;

const TIERS = [
  { name: 'Legend', emoji: '👑', from: 2000 },
  { name: 'Diamond', emoji: '💎', from: 1850 },
  { name: 'Gold', emoji: '🥇', from: 1700 },
  { name: 'Silver', emoji: '🥈', from: 1550 },
  { name: 'Bronze', emoji: '🥉', from: 1400 },
  { name: 'Iron', emoji: '🔩', from: Number.NEGATIVE_INFINITY },
] as const;

/** `null` while the rating is provisional. */
export function tierOf(rating: number, duels: number): (typeof TIERS)[number] | null {
  return duels < PLACEMENT_DUELS ? null : (TIERS.find(({ from }) => Math.round(rating) >= from) ?? null);
}

export function duelsIn({ wins, losses, draws }: Tally): number {
  return wins + losses + draws;
}

/** A new season starts halfway back to the middle, and provisional again. */
export function carriedOver(last: Rating): Standing {
  const { rating } = partWay(last, UNRATED, 0.5);
  return { ...NEWCOMER, rating, deviation: Math.max(last.deviation, NEW_SEASON_DEVIATION) };
}

/** The loser gave up or went silent in the first rounds, with most of their health: there was no contest. */
export function isEarlyForfeit(fight: Fight): boolean {
  const { winner } = verdictOf({ fight });
  if (winner === null) return false;
  const loser = fighterAt(fight, otherSide(winner));
  return loser.hasLeft && fight.round <= EARLY_ROUNDS && loser.health * 2 > loser.kit.maxHealth;
}

export interface RatedResult {
  winner: Side | null;
  isEarlyForfeit: boolean;
  /** The pair's rated duels in the last `REPEAT_DAYS` that went the same way. */
  repeats: number;
}

/** The whole policy on what a rated duel is worth. An early forfeit costs the loser as usual and pays nobody. */
export function rateDuel(before: Pair<Standing>, result: RatedResult): Pair<{ after: Standing; change: RatingChange }> {
  return forBoth((side) => {
    const own = before[side];
    const outcome = result.winner === null ? 'draws' : result.winner === side ? 'wins' : 'losses';
    const isUnearned = result.isEarlyForfeit && outcome === 'wins';
    const share = isUnearned ? 0 : (REPEAT_SHARES[result.repeats] ?? 0);
    const score = { wins: 1, draws: 0.5, losses: 0 }[outcome];
    const full = rate(own, [{ opponent: before[otherSide(side)], score }]);
    const after = share === 0 ? own : { ...own, ...partWay(own, full, share), [outcome]: own[outcome] + 1 };
    const reducedBy = isUnearned ? 'early-forfeit' : share < 1 ? 'repeat' : null;
    const [from, to] = [Math.round(own.rating), Math.round(after.rating)];
    return { after, change: { before: from, after: to, duels: duelsIn(after), share, reducedBy } };
  });
}
