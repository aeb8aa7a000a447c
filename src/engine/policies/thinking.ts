import { standingHeroes } from '../combat/fight.js';
import { defaultMove } from '../combat/forecast.js';
import { legalMoves } from '../combat/moves.js';
import { resolveRound } from '../combat/round.js';
import { copyFight, fighterAt, type Move } from '../combat/state.js';
import type { Dice } from '../dice.js';
import { Appraisal } from './appraisal.js';
import { drawMove, guessOf } from './guess.js';
import type { Policy } from './policy.js';

/** In a duel, where the other's pick is secret, it mixes its moves so that no one answer beats it. */
export const thinking: Policy = (fight, hero, chance) =>
  fight.mode === 'duel' ? drawMove(guessOf(fight), hero.side, chance) : againstMonsters(fight, hero, chance);

/** Imagines the coming round for each of its moves, once with low dice and once with high, and takes the best. */
const againstMonsters: Policy = (fight, hero, chance) => {
  const start = copyFight(fight);
  for (const ally of standingHeroes(fight)) {
    if (ally.index !== hero.index) fighterAt(start, ally.index).move = defaultMove(fight, ally);
  }

  const appraisal = new Appraisal(fight, hero.side);
  // Which seat wins ties in which imagined round is itself drawn, so that neither seat plays differently.
  const isFlipped = chance.roll(2) === 1;
  const fortunes = [new ImaginedDice(0.27, isFlipped), new ImaginedDice(0.72, !isFlipped)];
  const worthOf = (move: Move) => {
    let worth = 0;
    for (const dice of fortunes) {
      const future = copyFight(start);
      fighterAt(future, hero.index).move = move;
      resolveRound({ fight: future, dice, events: [] });
      worth += appraisal.score(future);
    }
    return worth;
  };
  const scored = legalMoves(fight, hero).map((move) => ({ move, worth: worthOf(move) }));
  return scored.reduce((best, next) => (next.worth > best.worth ? next : best)).move;
};

/** Every d20 and percentile lands at the same point of its range, and every lot goes to the first or to the last. */
class ImaginedDice implements Dice {
  readonly count = 0;
  readonly #luck: number;
  readonly #favoursLast: boolean;

  constructor(luck: number, favoursLast: boolean) {
    this.#luck = luck;
    this.#favoursLast = favoursLast;
  }

  roll(sides: number): number {
    if (sides >= 20) return Math.ceil(sides * this.#luck);
    return this.#favoursLast ? sides : 1;
  }
}
