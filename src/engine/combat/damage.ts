import { type Amount, type DamageEffect, type DamageType, percentOf } from './effects.js';
import type { Matchup } from './events.js';
import type { Fight, Fighter, Kit, Mitigation, MonsterKit } from './state.js';
import { modifiersOf, scaledBy } from './statuses.js';

/** One of Strength and Magic must be this share of the other before it makes a difference. */
const LOPSIDED_PERCENT = 125;
export const MATCHUP_PERCENT: Record<Matchup, number> = { weak: 125, even: 100, resistant: 75 };

function mitigate(mitigation: Mitigation, defense: number, hit: number): number {
  switch (mitigation.kind) {
    case 'none':
      return hit;
    case 'subtract':
      return hit - Math.floor(defense / mitigation.divisor);
    case 'evade':
      return defense > mitigation.above ? hit - Math.floor(hit / mitigation.divisor) : hit;
  }
}

/** A brawny monster shrugs off blows and fears spells; a magical one, the reverse. */
export function weaknessOf({ strength, magic }: Pick<MonsterKit, 'strength' | 'magic'>): DamageType | null {
  if (strength * 100 >= magic * LOPSIDED_PERCENT) return 'magical';
  return magic * 100 >= strength * LOPSIDED_PERCENT ? 'physical' : null;
}

export function matchupOf(kit: Kit, type: DamageType): Matchup {
  const weakness = kit.kind === 'monster' ? weaknessOf(kit) : null;
  if (!weakness) return 'even';
  return weakness === type ? 'weak' : 'resistant';
}

export function attackOf(kit: Kit, type: DamageType = kit.damageType): number {
  if (kit.kind === 'hero') return kit.attack;
  return type === 'physical' ? kit.strength : kit.magic;
}

export function amountOf(amount: Amount, attack: number, maxHealth: number): number {
  return (amount.flat ?? 0) + percentOf(attack, amount.percent ?? 0) + percentOf(maxHealth, amount.healthPercent ?? 0);
}

/** What is left of a hit after the class's defense and any worn armor. */
export function pastArmor(kit: Kit, hit: number): number {
  return (kit.kind === 'hero' ? mitigate(kit.mitigation, kit.defense, hit) : hit) - kit.armor;
}

export function isComboReady({ combo }: Pick<DamageEffect, 'combo'>, target: Fighter): boolean {
  if (!combo) return false;
  if (combo.status) return target.statuses.some(({ id }) => id === combo.status);
  return target.health * 100 < target.kit.maxHealth * (combo.belowPercent ?? 0);
}

/** The damage of a blow that lands, before any shield. Boards use it to say what an intent would do. */
export function blowDamage(
  fight: Fight,
  actor: Fighter,
  target: Fighter,
  effect: DamageEffect,
  isCritical = false,
): number {
  const type = effect.type ?? actor.kit.damageType;
  let hit = amountOf(effect, attackOf(actor.kit, type), target.kit.maxHealth);
  if (effect.combo && isComboReady(effect, target)) hit = percentOf(hit, 100 + effect.combo.bonusPercent);
  hit = scaledBy(fight, actor, 'dealtPercent', hit);
  for (const { exploits, desperate } of modifiersOf(fight, actor)) {
    if (exploits && isComboReady({ combo: exploits }, target)) hit = percentOf(hit, 100 + exploits.bonusPercent);
    if (desperate && isComboReady({ combo: desperate }, actor)) hit = percentOf(hit, 100 + desperate.bonusPercent);
  }
  if (isCritical) hit = percentOf(hit, actor.kit.criticalPercent);
  hit = percentOf(hit, MATCHUP_PERCENT[matchupOf(target.kit, type)]);
  if (!effect.pierces) hit = pastArmor(target.kit, hit);
  return Math.max(1, scaledBy(fight, target, 'takenPercent', hit));
}
