import { amountOf, attackOf, MATCHUP_PERCENT, matchupOf, pastArmor } from '../combat/damage.js';
import type { Action } from '../combat/effects.js';
import { BASIC_ATTACK, reachOf } from '../combat/moves.js';
import { enemiesOf, type Fight, type Fighter, type Kit } from '../combat/state.js';

/** Roughly what a fighter deals in a round to its present enemies, with no statuses in play. */
export function paceOf(fight: Fight, fighter: Fighter): number {
  const { kit } = fighter;
  const enemies = enemiesOf(fight, fighter);
  const dealtBy = (action: Action | null) => {
    if (!action) return 0;
    const total = enemies.reduce((sum, enemy) => sum + plainDamage(kit, action, enemy.kit), 0);
    return reachOf(fighter, action) === 'enemies' ? total : total / Math.max(1, enemies.length);
  };
  const basic = dealtBy(BASIC_ATTACK);
  if (kit.kind === 'hero') return Math.max(1, (basic + Math.max(basic, ...kit.slots.map(dealtBy))) / 2);
  // A monster's basic attack comes up about twice as often as any one of its moves.
  return Math.max(1, kit.moves.reduce((sum, move) => sum + dealtBy(move), 2 * basic) / (kit.moves.length + 2));
}

function plainDamage(actor: Kit, action: Action, target: Kit): number {
  let total = 0;
  for (const effect of action.effects) {
    if (effect.kind !== 'damage' || (effect.to ?? 'target') !== 'target') continue;
    const type = effect.type ?? actor.damageType;
    const hit = amountOf(effect, attackOf(actor, type), target.maxHealth) * MATCHUP_PERCENT[matchupOf(target, type)];
    total += Math.max(1, effect.pierces ? hit / 100 : pastArmor(target, hit / 100));
  }
  return total;
}

/** As a share of the usual 19 in 20. */
export function hitChance(missesUpTo = 1): number {
  return (20 - missesUpTo) / 19;
}
