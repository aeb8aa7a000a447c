import { blowDamage } from './damage.js';
import type { Action } from './effects.js';
import { actionOf, BASIC_ATTACK, objectionTo, reachOf } from './moves.js';
import { enemiesOf, type Fight, type Fighter, type HeroKit, isMonster, type Move } from './state.js';
import { hasFlag } from './statuses.js';
import { defaultTarget } from './targeting.js';

/** A hero left to itself defends when the shown intents would take this much of its remaining health. */
const ALARMING_PERCENT = 40;

/** What an action would do to a target on an ordinary hit, as things stand. */
export function forecastDamage(fight: Fight, actor: Fighter, action: Action, target: Fighter): number {
  let total = 0;
  for (const effect of action.effects) {
    if (effect.kind !== 'damage' || (effect.to ?? 'target') !== 'target') continue;
    total += blowDamage(fight, actor, target, effect);
  }
  return total;
}

/** The damage that the monsters' shown intents hold for a hero. */
export function incomingDamage(fight: Fight, hero: Fighter): number {
  let total = 0;
  for (const enemy of enemiesOf(fight, hero)) {
    const { move } = enemy;
    if (!isMonster(enemy) || !move || move.kind === 'defend' || hasFlag(fight, enemy, 'stuns')) continue;
    const action = actionOf(enemy, move);
    if (action && (reachOf(enemy, action) === 'enemies' || move.target === hero.index)) {
      total += forecastDamage(fight, enemy, action, hero);
    }
  }
  return total;
}

/** The move of a player who ran out of time. It spends nothing that they own. */
export function defaultMove(fight: Fight, hero: Fighter<HeroKit>): Move {
  const attack: Move = { kind: 'attack', target: defaultTarget(fight, hero, BASIC_ATTACK).index };
  const isAlarmed = incomingDamage(fight, hero) * 100 >= hero.health * ALARMING_PERCENT;
  return isAlarmed || objectionTo(fight, hero, attack) ? { kind: 'defend' } : attack;
}
