import { BASIC_ATTACK, legalMoves, objectionTo } from '../combat/moves.js';
import type { Fight, Fighter, HeroKit, Move } from '../combat/state.js';
import { defaultTarget } from '../combat/targeting.js';
import { type Dice, pickOne } from '../dice.js';

/** Picks a legal move from `publicView(fight)`. `chance` is the policy's own dice, never the match's. */
export type Policy = (fight: Fight, hero: Fighter<HeroKit>, chance: Dice) => Move;

export const randomPolicy: Policy = (fight, hero, chance) => pickOne(legalMoves(fight, hero), chance);

/** Presses Attack every round, and defends only when a stun leaves nothing else. */
export const alwaysAttack: Policy = (fight, hero) => {
  const attack: Move = { kind: 'attack', target: defaultTarget(fight, hero, BASIC_ATTACK).index };
  return objectionTo(fight, hero, attack) ? { kind: 'defend' } : attack;
};

/** Plays `policy`, except for this share of its moves, which `lapse` makes. */
export function withLapses(policy: Policy, lapse: Policy, percent: number): Policy {
  return (fight, hero, chance) => (chance.roll(100) <= percent ? lapse : policy)(fight, hero, chance);
}
