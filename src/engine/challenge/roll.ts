import type { Dice } from '../dice.js';
import { type Called, called, type Pool, poolSize } from './pool.js';

const SIDES = 6;
const LOWEST_SUCCESS = 4;

/** A roll as plain JSON, with all that is needed to show it again. */
export interface PoolRoll {
  pool: Pool;
  /** The successes needed. */
  difficulty: number;
  /** The dice as they lie now. */
  faces: number[];
  /** The dice as they first fell, once the roll has been pushed. */
  beforePush?: number[];
  /** In a contest, the roll that set the difficulty. */
  opponent?: Called & { pool: Pool; faces: number[] };
}

export function isSuccessFace(face: number): boolean {
  return face >= LOWEST_SUCCESS;
}

export function countSuccesses(faces: readonly number[]): number {
  return faces.filter(isSuccessFace).length;
}

export function passes({ faces, difficulty }: PoolRoll): boolean {
  return countSuccesses(faces) >= difficulty;
}

export function rollPool(pool: Pool, difficulty: number, dice: Dice): PoolRoll {
  return { pool, difficulty, faces: throwDice(pool, dice) };
}

/** A tie goes to the player, who still needs one success. */
export function contestDifficulty(opposingSuccesses: number): number {
  return Math.max(1, opposingSuccesses);
}

/** The opponent rolls first, and its successes are the difficulty. */
export function rollContest(pool: Pool, opponent: Called & { pool: Pool }, dice: Dice): PoolRoll {
  const faces = throwDice(opponent.pool, dice);
  const roll = rollPool(pool, contestDifficulty(countSuccesses(faces)), dice);
  return { ...roll, opponent: { ...called(opponent), pool: opponent.pool, faces } };
}

/** A failed roll can be pushed once, if there are dice enough for that to help. */
export function canPush(roll: PoolRoll): boolean {
  return !passes(roll) && !roll.beforePush && roll.faces.length >= roll.difficulty;
}

/** Rerolls the failures and keeps the successes. An opponent's dice stay as they are. */
export function pushRoll(roll: PoolRoll, dice: Dice): PoolRoll {
  if (!canPush(roll)) throw new RangeError('This roll cannot be pushed');
  const faces = roll.faces.map((face) => (isSuccessFace(face) ? face : dice.roll(SIDES)));
  return { ...roll, faces, beforePush: roll.faces };
}

function throwDice(pool: Pool, dice: Dice): number[] {
  return Array.from({ length: poolSize(pool) }, () => dice.roll(SIDES));
}
