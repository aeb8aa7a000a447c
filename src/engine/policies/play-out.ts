import { awaited, choose, publicView } from '../combat/fight.js';
import { type Fight, type Fighter, fighterAt, type HeroKit, isHero, type Move } from '../combat/state.js';
import type { Dice } from '../dice.js';
import type { Policy } from './policy.js';

/** Asks a policy for a hero's move, showing it only what a player would see. */
export function pickMove(fight: Fight, hero: Fighter<HeroKit>, policy: Policy, chance: Dice): Move {
  const view = publicView(fight);
  const self = fighterAt(view, hero.index);
  if (!isHero(self)) throw new RangeError(`Fighter ${hero.index} is no hero`);
  return policy(view, self, chance);
}

/** Plays a fight to its end, in place, and returns it. `dice` are the match's and `chance` the policies'. */
export function playOut(fight: Fight, policyFor: (hero: Fighter<HeroKit>) => Policy, dice: Dice, chance: Dice): Fight {
  for (let [hero] = awaited(fight); hero; [hero] = awaited(fight)) {
    const result = choose(fight, hero, pickMove(fight, hero, policyFor(hero), chance), dice);
    if (!Array.isArray(result)) throw new RangeError(`A policy picked a move that was refused: ${result.reason}`);
  }
  return fight;
}
