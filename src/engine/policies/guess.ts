import { rehearse } from '../arena/stakes.js';
import { actionOf, BASIC_ATTACK, legalMoves } from '../combat/moves.js';
import { compareTactics, riposte, tacticOf } from '../combat/reads.js';
import { duellistAt, type Fight, type Move, type Side } from '../combat/state.js';
import { type Dice, pickWeighted } from '../dice.js';
import { equilibrium } from './equilibrium.js';
import { type Position, Race, SHAKEN_BLOWS } from './race.js';

const MIX_STEPS = 1000;
const NO_CHANGE: Position = { first: 0, second: 0, edge: 0 };

/** A round of a duel as a guessing game. It is made from what the board shows, so it is the same for both sides. */
export interface Guess {
  moves: [Move[], Move[]];
  /** How the duel would stand for the first side, from -1 to 1, by its move and then the other's. */
  worths: number[][];
  /** How often each side should make each move. */
  mixes: [number[], number[]];
}

export function guessOf(fight: Fight): Guess {
  const race = new Race(fight);
  const now = race.positionOf(fight);
  const [firsts, seconds] = [optionsOf(fight, 0, race, now), optionsOf(fight, 1, race, now)];
  const worths = firsts.map((first) =>
    seconds.map((second) => {
      const result = compareTactics(first.tactic, first.isShaken, second.tactic, second.isShaken);
      const a = result > 0 ? first.won : result < 0 ? first.lost : first.even;
      const b = result < 0 ? second.won : result > 0 ? second.lost : second.even;
      const edge = now.edge + a.edge + b.edge + result * SHAKEN_BLOWS;
      return race.score(now.first + a.first + b.first, now.second + a.second + b.second, edge);
    }),
  );
  const moves: Guess['moves'] = [firsts.map(({ move }) => move), seconds.map(({ move }) => move)];
  return { moves, worths, mixes: equilibrium(worths) };
}

/** A move drawn from the side's mix. */
export function drawMove({ moves, mixes }: Guess, side: Side, chance: Dice): Move {
  const weightOf = (move: Move) => Math.round((mixes[side][moves[side].indexOf(move)] ?? 0) * MIX_STEPS);
  return pickWeighted(moves[side], weightOf, chance);
}

/** Tries each move on the real rules, alone, and notes what it changes if it wins the round, ties or loses. */
function optionsOf(fight: Fight, side: Side, race: Race, now: Position) {
  const hero = duellistAt(fight, side);
  const changeIn = (future: Fight): Position => {
    const then = race.positionOf(future);
    return { first: then.first - now.first, second: then.second - now.second, edge: then.edge - now.edge };
  };
  return legalMoves(fight, hero).map((move) => {
    const tactic = tacticOf(actionOf(hero, move) ?? BASIC_ATTACK);
    const scene = rehearse(fight, side, move);
    const even = changeIn(scene.fight);
    if (tactic === 'guard') riposte(scene, side);
    const won = tactic === 'guard' ? changeIn(scene.fight) : even;
    const hasNothingToLose = move.kind !== 'ability' && hero.statuses.length === 0;
    const lost = hasNothingToLose ? NO_CHANGE : changeIn(rehearse(fight, side, move, true).fight);
    return { move, tactic, isShaken: tactic === hero.shaken, won, even, lost };
  });
}
