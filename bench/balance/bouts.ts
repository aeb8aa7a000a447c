import type { Catalog } from '../../src/engine/catalog.js';
import { choose, startFight } from '../../src/engine/combat/fight.js';
import { duellistAt, type Fight, type HeroKit, type Move, type Side } from '../../src/engine/combat/state.js';
import type { Dice } from '../../src/engine/dice.js';
import { drawMove, type Guess, guessOf } from '../../src/engine/policies/guess.js';
import { type Policy, pickMove } from '../../src/engine/policies/index.js';
import { diceFor, Tally } from './simulate.js';

export interface Turn {
  fight: Fight;
  side: Side;
  /** Worked out once a round, for both sides. */
  guess: Guess;
  chance: Dice;
  /** The opponent's pick, which only a clairvoyant looks at. */
  answer: Move;
}

export interface Duellist {
  name: string;
  kit: HeroKit;
  /** Thinking, if left out. */
  pick?: (turn: Turn) => Move;
}

export function playing(duellist: Duellist, policy: Policy): Duellist {
  return { ...duellist, pick: ({ fight, side, chance }) => pickMove(fight, duellistAt(fight, side), policy, chance) };
}

/** Sees the other's pick, and makes the move that looks best against it. */
export function clairvoyant(duellist: Duellist): Duellist {
  const pick = ({ guess: { moves, worths }, side, answer }: Turn) => {
    const seen = moves[side === 0 ? 1 : 0].indexOf(answer);
    const worthOf = (own: number) => (side === 0 ? (worths[own]?.[seen] ?? 0) : -(worths[seen]?.[own] ?? 0));
    return moves[side].reduce((best, move, at) => (worthOf(at) > worthOf(moves[side].indexOf(best)) ? move : best));
  };
  return { ...duellist, pick };
}

export interface Bouts {
  duels: number;
  seed: number;
  /** Otherwise they take turns at being the inviter. */
  alwaysInvites?: boolean;
}

/** Rated duels against each of the field in turn, who all think. Tallied for `own`. */
export function playDuels(catalog: Catalog, own: Duellist, field: HeroKit[], bouts: Bouts): Tally {
  const tally = new Tally();
  for (let number = 0; number < bouts.duels; number++) {
    const { dice, chance } = diceFor(bouts.seed, number);
    const isInviter = bouts.alwaysInvites || Math.floor(number / field.length) % 2 === 0;
    const [side, other]: [Side, Side] = isInviter ? [0, 1] : [1, 0];
    const rival = field[number % field.length] ?? own.kit;
    const entrants = ([0, 1] as const).map((seat) => ({ kit: seat === side ? own.kit : rival, side: seat, seat }));
    const fight = startFight('duel', entrants, catalog.statuses, dice);
    const take = (seat: Side, move: Move) => {
      const result = choose(fight, duellistAt(fight, seat), move, dice);
      if (!Array.isArray(result)) throw new RangeError(`A simulated move was refused: ${result.reason}`);
    };
    while (!fight.outcome) {
      const guess = guessOf(fight);
      const answer = drawMove(guess, other, chance);
      take(side, own.pick?.({ fight, side, guess, chance, answer }) ?? drawMove(guess, side, chance));
      take(other, answer);
    }
    tally.add(fight, side);
  }
  return tally;
}
