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

/** The chance of each number of successes. Halves and quarters are exact in floating point, up to 26 pushed dice. */
function successChances(dice: number, eachDie: number): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const before = chances;
    chances = [...before, 0].map((same, successes) => same * (1 - eachDie) + (before[successes - 1] ?? 0) * eachDie);
  }
  return chances;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
