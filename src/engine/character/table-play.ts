import type { Catalog } from '../catalog.js';
import { amountOf, pastArmor } from '../combat/damage.js';
import type { Action } from '../combat/effects.js';
import type { HeroKit } from '../combat/state.js';
import { type Character, type Health, statsOf } from './hero.js';

/** Table play has no dice, costs or rewards: only the class's arithmetic, and damage that stays until a rest. */
export function healthAtTable(catalog: Catalog, character: Character): Health {
  const max = statsOf(catalog, character).health;
  return { health: Math.max(0, max - character.tableDamage), max };
}

export function tableHit(kit: HeroKit, amount: number): number {
  return Math.max(1, pastArmor(kit, amount));
}

/** What an action would deal to, or heal in, a target with no defenses. */
export function tableAmount(kit: HeroKit, action: Action, kind: 'damage' | 'heal'): number {
  let total = 0;
  for (const effect of action.effects) {
    if (effect.kind !== kind || (kind === 'damage' && effect.to === 'self')) continue;
    total += amountOf(effect, kit.attack, kit.maxHealth);
  }
  return total;
}
