import type { Audience } from './offer.js';
import { countSuccesses, type PoolRoll, passes } from './roll.js';

export const MAX_NAMED_PLAYERS = 6;
export const MAX_GROUP_SIZE = 12;

/** A group passes when at least half of it does. */
export function passesNeeded(size: number): number {
  return Math.max(1, Math.ceil(size / 2));
}

/** Between two players the higher score wins, which is a success if it is the first's, and equal scores are a draw. */
export function endingOfGathered(audience: Audience, rolls: readonly PoolRoll[]): 'success' | 'failure' | 'draw' {
  if (audience !== 'contest') return rolls.filter(passes).length >= passesNeeded(rolls.length) ? 'success' : 'failure';
  const [first = 0, second = 0] = rolls.map(({ faces }) => countSuccesses(faces));
  return first === second ? 'draw' : first > second ? 'success' : 'failure';
}
