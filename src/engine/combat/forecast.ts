import { blowDamage } from './damage.js';
import type { Action, Reach } from './effects.js';
import { actionOf, BASIC_ATTACK, objectionTo, reachOf } from './moves.js';
import {
  enemiesOf,
  type Fight,
  type Fighter,
  fighterAt,
  type HeroKit,
  isMonster,
  type MonsterMove,
  type Move,
} from './state.js';
import { hasFlag, statusOf } from './statuses.js';
import { defaultTarget, protectorOf } from './targeting.js';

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

/** What a monster's intent comes to if nothing changes first. */
export interface Intent {
  action: MonsterMove;
  reach: Reach;
  /** Whom a single blow or favour reaches, which for a covered hero is their protector. */
  target: Fighter;
  blows: { target: Fighter; damage: number }[];
  lostTo: 'stun' | 'silence' | null;
}

export function intentOf(fight: Fight, monster: Fighter): Intent | null {
  const { move } = monster;
  const action = move && actionOf(monster, move);
  if (!isMonster(monster) || !action || !('target' in move)) return null;
  const reach = reachOf(monster, action);
  const aimedAt = fighterAt(fight, move.target);
  const target = (reach === 'enemy' && protectorOf(fight, aimedAt)) || aimedAt;
  const isSilenced = move.kind === 'ability' && hasFlag(fight, monster, 'silences');
  const lostTo = hasFlag(fight, monster, 'stuns') ? 'stun' : isSilenced ? 'silence' : null;
  const victims = lostTo ? [] : reach === 'enemies' ? enemiesOf(fight, monster) : reach === 'enemy' ? [target] : [];
  const blows = victims.map((victim) => ({ target: victim, damage: forecastDamage(fight, monster, action, victim) }));
  return { action, reach, target, blows: blows.filter(({ damage }) => damage > 0), lostTo };
}

/** The damage that the intents on the board add up to for a hero. */
export function shownDamage(fight: Fight, hero: Fighter): number {
  const blows = enemiesOf(fight, hero).flatMap((enemy) => intentOf(fight, enemy)?.blows ?? []);
  return blows.reduce((total, { target, damage }) => total + (target.index === hero.index ? damage : 0), 0);
}

/** Whether those blows would get through the hero's shields and health. */
export function isInPeril(fight: Fight, hero: Fighter): boolean {
  const shields = hero.statuses.filter(({ id }) => statusOf(fight, id).amountIs === 'shield');
  return shownDamage(fight, hero) >= shields.reduce((total, { amount }) => total + amount, hero.health);
}

/** The move of a player who ran out of time. It spends nothing that they own. */
export function defaultMove(fight: Fight, hero: Fighter<HeroKit>): Move {
  const attack: Move = { kind: 'attack', target: defaultTarget(fight, hero, BASIC_ATTACK).index };
  const isAlarmed = incomingDamage(fight, hero) * 100 >= hero.health * ALARMING_PERCENT;
  return isAlarmed || objectionTo(fight, hero, attack) ? { kind: 'defend' } : attack;
}
