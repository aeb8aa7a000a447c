import type { Catalog } from '../catalog.js';
import { type Build, heroEntrant } from '../character/hero.js';
import type { FightEvent } from '../combat/events.js';
import { awaited, choose, isAway, startFight } from '../combat/fight.js';
import { duellistAt, type Fight, fighterAt, type Side } from '../combat/state.js';
import type { Dice } from '../dice.js';
import type { Achievement, Deeds } from '../goals/achievements.js';
import { pickMove, SPARRING_POLICIES } from '../policies/index.js';
import { arenaCatalog } from './figures.js';
import type { RatingChange } from './rating-policy.js';
import type { Stage } from './stage.js';
import type { Contest, Tally } from './tally.js';

export const SIDES = [0, 1] as const;
const EARLY_ROUNDS = 3;
/** A player who attacks or feints in fewer of their rounds than this has not put up a fight. */
const ACTIVE_SHARE = 1 / 4;

export type Pair<T> = [T, T];
export type Strength = keyof typeof SPARRING_POLICIES;
export const STRENGTHS = Object.keys(SPARRING_POLICIES) as Strength[];

export interface Sparring {
  strength: Strength;
  /** Both fight as in a rated duel, not at the player's own level. */
  isLevelled: boolean;
  /** The character whose arena build the partner plays, if it plays a member's. */
  shadowOf: number | null;
}

export type Terms =
  /** `isLevelled` for a wager that anyone could take, which is fought on a rated duel's footing. */
  | { kind: 'friendly'; isLevelled?: boolean }
  | { kind: 'rated'; season: number }
  /** One that 0.1.0 began has no `tournamentId`. */
  | { kind: 'tournament'; stage: Stage; tournamentId?: number }
  | ({ kind: 'spar' } & Sparring);

export interface PastGame {
  winner: Side | null;
  classIds: Pair<string>;
}

/** One hero against another. A fighter's index, its side and its player's seat are all the same number. */
export interface Duel {
  /** The game under way, or the last one played. */
  fight: Fight;
  bestOf: 1 | 3;
  /** The games before that one. */
  games: PastGame[];
  terms: Terms;
  /** The gold held from each side. */
  wager: number;
  deeds: Pair<Deeds>;
  /** The rest is filled in when the duel is settled. */
  ratings: Pair<RatingChange> | null;
  achievements: Pair<Pick<Achievement, 'id' | 'name' | 'title'>[]>;
  /** All duels between the two in this server, from the first side's point of view. */
  headToHead: Tally | null;
  /** Its tournament was cancelled while it was being played. */
  isCupCancelled?: boolean;
}

/** `void` is a duel that both left unplayed, or that a moderator ended. */
export type Verdict =
  { ending: 'knockout' | 'forfeit' | 'silence'; winner: Side } | { ending: 'draw' | 'void'; winner: null };

/** Whether both sides fight as `ratedBuild` makes them. */
export function isLevelled(terms: Terms): boolean {
  return terms.kind === 'spar' || terms.kind === 'friendly' ? (terms.isLevelled ?? false) : true;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function forBoth<T>(of: (side: Side) => T): Pair<T> {
  return [of(0), of(1)];
}

/** Nobody brings items. A sparring partner is the second build. */
export function startDuel(
  catalog: Catalog,
  builds: Pair<Build>,
  terms: Terms,
  wager: number,
  dice: Dice,
  bestOf: Duel['bestOf'] = 1,
): Duel {
  const entrants = SIDES.map((side) => {
    const seat = side === 1 && terms.kind === 'spar' ? null : side;
    return heroEntrant(arenaCatalog(catalog), builds[side], { side, seat });
  });
  const fight = startFight('duel', entrants, catalog.statuses, dice);
  const unsettled = { ratings: null, headToHead: null };
  return { fight, bestOf, games: [], terms, wager, deeds: [{}, {}], achievements: [[], []], ...unsettled };
}

/** Once the player has picked, a sparring partner does: blind to that pick, and by `chance`, not the match's dice. */
export function partnerMoves({ fight, terms }: Duel, dice: Dice, chance: Dice): FightEvent[] {
  const [partner, ...others] = awaited(fight);
  if (terms.kind !== 'spar' || partner?.seat !== null || others.length > 0) return [];
  const result = choose(fight, partner, pickMove(fight, partner, SPARRING_POLICIES[terms.strength], chance), dice);
  if (!Array.isArray(result)) throw new RangeError(`A sparring partner's move was refused: ${result.reason}`);
  return result;
}

/** Of the last game, and so of the whole duel once that is over. */
export function verdictOf({ fight }: Pick<Duel, 'fight'>): Verdict {
  const { outcome } = fight;
  if (outcome?.kind !== 'won') return { ending: outcome?.kind === 'draw' ? 'draw' : 'void', winner: null };
  const loser = fighterAt(fight, otherSide(outcome.side));
  return { ending: !loser.hasLeft ? 'knockout' : isAway(loser) ? 'silence' : 'forfeit', winner: outcome.side };
}

export function contestOf(duel: Duel): Contest {
  const { fight, games } = duel;
  const { winner } = verdictOf(duel);
  const losers = SIDES.filter((side) => side !== winner).map((side) => fighterAt(fight, side));
  const isEarly = winner !== null && games.length === 0 && fight.round <= EARLY_ROUNDS;
  if (isEarly && losers.some(({ hasLeft, health, kit }) => hasLeft && health * 2 > kit.maxHealth)) return 'conceded';
  const isPassive = losers.some(({ tactics = [] }) => {
    return tactics.filter((tactic) => tactic && tactic !== 'guard').length < tactics.length * ACTIVE_SHARE;
  });
  return isPassive ? 'passive' : 'fought';
}

export function firstClassOf({ games, fight }: Duel, side: Side): string {
  return games[0]?.classIds[side] ?? duellistAt(fight, side).kit.classId;
}

/** Says on the kit of the game's own fighter, if there is one, what it is. */
export function withPartnerMarked(duel: Duel): Duel {
  const { terms, fight } = duel;
  if (terms.kind === 'spar') duellistAt(fight, 1).kit.partner = terms.shadowOf === null ? 'sparring' : 'shadow';
  return duel;
}
