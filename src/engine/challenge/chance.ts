import { contestDifficulty, countSuccesses, type PoolRoll } from './roll.js';

const ALMOST_CERTAIN = 1 - Number.EPSILON;

interface Plan {
  /** Count on pushing the roll if it fails. */
  pushing?: boolean;
}

/** The chance, from 0 to 1, that `dice` dice make `difficulty` successes. It is 0 or 1 only when that is so. */
export function chanceOf(dice: number, difficulty: number, { pushing = false }: Plan = {}): number {
  if (difficulty <= 0) return 1;
  // A pushed die fails only by failing twice. A roll that passes is not pushed, but a push would not have undone it.
  const chances = successChances(dice, pushing ? 3 / 4 : 1 / 2);
  return Math.min(sum(chances.slice(difficulty)), ALMOST_CERTAIN);
}

export function contestChance(dice: number, opposingDice: number, plan: Plan = {}): number {
  const byOpposingRoll = successChances(opposingDice, 1 / 2).map(
    (chance, successes) => chance * chanceOf(dice, contestDifficulty(successes), plan),
  );
  return Math.min(sum(byOpposingRoll), ALMOST_CERTAIN);
}

/** The chance that pushing saves the dice that lie on the table. */
export function pushChance({ faces, difficulty }: PoolRoll): number {
  const kept = countSuccesses(faces);
  return chanceOf(faces.length - kept, difficulty - kept);
}

/** The chance that at least `needed` of several rollers pass, each with a chance of their own. */
export function groupChance(chances: readonly number[], needed: number): number {
  if (chances.filter((chance) => chance === 1).length >= needed) return 1;
  return Math.min(sum(chancesOfEachCount(chances).slice(needed)), ALMOST_CERTAIN);
}

/** A pool that has yet to be rolled, or the score of one that has been. */
export type Side = { dice: number } | { score: number };

/** The chance that the first side scores more than the second. */
export function leadChance(first: Side, second: Side): number {
  const scoresOf = (side: Side) =>
    'dice' in side ? successChances(side.dice, 1 / 2) : chancesOfEachCount(Array(side.score).fill(1));
  const against = scoresOf(second);
  return sum(scoresOf(first).map((chance, score) => chance * sum(against.slice(0, score))));
}

/** The chance of each number of successes. Halves and quarters are exact in floating point, up to 26 pushed dice. */
function successChances(dice: number, eachDie: number): number[] {
  return chancesOfEachCount(Array(dice).fill(eachDie));
}

function chancesOfEachCount(tries: readonly number[]): number[] {
  let chances = [1];
  for (const chance of tries) {
    const before = chances;
    chances = [...before, 0].map((same, count) => same * (1 - chance) + (before[count - 1] ?? 0) * chance);
  }
  return chances;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
