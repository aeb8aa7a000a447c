import { standingHeroes } from '../combat/fight.js';
import { defaultMove } from '../combat/forecast.js';
import { legalMoves } from '../combat/moves.js';
import { resolveRound } from '../combat/round.js';
import { copyFight, fighterAt, type Move } from '../combat/state.js';
import { type Dice, pickWeighted } from '../dice.js';
import { Appraisal } from './appraisal.js';
import { equilibrium } from './equilibrium.js';
import type { Policy } from './policy.js';

const MIX_STEPS = 1000;

/**
 * Imagines the coming round for each of its moves, once with low dice and once with high, and scores what is left.
 * Against monsters it takes the best move. Against a hero, whose pick is secret, it mixes its moves so that no one
 * answer beats it.
 */
export const thinking: Policy = (fight, hero, chance) => {
  const moves = legalMoves(fight, hero);
  const others = standingHeroes(fight).filter(({ index }) => index !== hero.index);
  const rival = others.find(({ side }) => side !== hero.side);
  const start = copyFight(fight);
  for (const other of others) if (other !== rival) fighterAt(start, other.index).move = defaultMove(fight, other);

  const appraisal = new Appraisal(fight, hero.side);
  // Which seat wins ties in which imagined round is itself drawn, so that neither seat plays differently.
  const isFlipped = chance.roll(2) === 1;
  const fortunes = [new ImaginedDice(0.27, isFlipped), new ImaginedDice(0.72, !isFlipped)];
  const worthOf = (move: Move, answer?: Move) => {
    let worth = 0;
    for (const dice of fortunes) {
      const future = copyFight(start);
      fighterAt(future, hero.index).move = move;
      if (rival && answer) fighterAt(future, rival.index).move = answer;
      resolveRound({ fight: future, dice, events: [] });
      worth += appraisal.score(future);
    }
    return worth;
  };

  if (!rival) {
    const scored = moves.map((move) => ({ move, worth: worthOf(move) }));
    return scored.reduce((best, next) => (next.worth > best.worth ? next : best)).move;
  }
  const answers = legalMoves(fight, rival);
  const mix = equilibrium(moves.map((move) => answers.map((answer) => worthOf(move, answer))));
  return pickWeighted(moves, (move) => Math.round((mix[moves.indexOf(move)] ?? 0) * MIX_STEPS), chance);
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
