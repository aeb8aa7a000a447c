import { countSuccesses, type PoolRoll, passes } from './roll.js';

export const MAX_NAMED_PLAYERS = 6;
export const MAX_GROUP_SIZE = 12;

/** A group passes when at least half of it does. */
export function passesNeeded(size: number): number {
  return Math.max(1, Math.ceil(size / 2));
}

export function groupPasses(rolls: readonly PoolRoll[]): boolean {
  return rolls.filter(passes).length >= passesNeeded(rolls.length);
}

/** Between two players the higher score wins, and equal scores are a draw. */
export function contestResult(first: PoolRoll, second: PoolRoll): 'first' | 'second' | 'draw' {
  const lead = countSuccesses(first.faces) - countSuccesses(second.faces);
  return lead === 0 ? 'draw' : lead > 0 ? 'first' : 'second';
}
