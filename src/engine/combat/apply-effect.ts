import { amountOf, attackOf, blowDamage, isComboReady, matchupOf } from './damage.js';
import { type DamageEffect, type Effect, percentOf, type Trigger } from './effects.js';
import type { Cause } from './events.js';
import { absorb, changeMana, heal, hurt } from './health.js';
import type { Resolution } from './resolution.js';
import { alliesOf, enemiesOf, type Fighter, isMonster, isStanding, MAX_SIDE_SIZE, newFighter } from './state.js';
import { afflict, endStatuses, modifiersOf, scaledBy, statusOf, totalOf } from './statuses.js';

/** Summons stop here, which bounds a fight's size however long it runs. */
const MAX_FIGHTERS = 16;

export interface Delivery {
  cause: Cause;
  isCritical?: boolean;
}

export function applyEffect(
  resolution: Resolution,
  actor: Fighter,
  target: Fighter,
  effect: Effect,
  delivery: Delivery,
): void {
  for (const recipient of recipientsOf(resolution, actor, target, effect)) {
    if (isStanding(recipient)) land(resolution, actor, recipient, effect, delivery);
  }
}

/** Runs a fighter's triggered effects. They never set off triggers themselves, so thorns cannot loop. */
export function trigger(resolution: Resolution, bearer: Fighter, other: Fighter, when: Trigger): void {
  for (const modifiers of modifiersOf(resolution.fight, bearer)) {
    const effects = modifiers[when];
    if (!effects) continue;
    for (const effect of effects) {
      if (!isStanding(bearer)) return;
      applyEffect(resolution, bearer, other, effect, {
        cause: { kind: 'lingering', id: modifiers.id, name: modifiers.name },
      });
    }
  }
}

function recipientsOf({ fight }: Resolution, actor: Fighter, target: Fighter, effect: Effect): Fighter[] {
  if (effect.kind === 'summon' || effect.to === 'self') return [actor];
  if (effect.to === 'allies') return alliesOf(fight, actor);
  return effect.to === 'enemies' ? enemiesOf(fight, actor) : [target];
}

function land(resolution: Resolution, actor: Fighter, target: Fighter, effect: Effect, delivery: Delivery): void {
  const { fight, dice, events } = resolution;
  switch (effect.kind) {
    case 'damage':
      strike(resolution, actor, target, effect, delivery);
      break;
    case 'heal':
      heal(resolution, target, amountOf(effect, attackOf(actor.kit), target.kit.maxHealth), delivery.cause);
      break;
    case 'status': {
      if (effect.chancePercent !== undefined && dice.roll(100) > effect.chancePercent) break;
      const written = amountOf(effect, attackOf(actor.kit), target.kit.maxHealth);
      const amount = scaledBy(fight, actor, 'potencyPercent', written);
      const rounds = effect.rounds + (statusOf(fight, effect.status).harmful ? totalOf(fight, actor, 'lingers') : 0);
      afflict(resolution, target, { id: effect.status, rounds, amount, source: actor.index });
      break;
    }
    case 'mana': {
      const amount = changeMana(target, effect.amount);
      if (amount !== 0) events.push({ kind: 'mana', target: target.index, amount });
      break;
    }
    case 'cleanse':
    case 'dispel': {
      const statuses = endStatuses(fight, target, ({ harmful = false }) => harmful === (effect.kind === 'cleanse'));
      if (statuses.length > 0) events.push({ kind: 'cleared', target: target.index, statuses });
      break;
    }
    case 'summon':
      summon(resolution, actor, effect.monster);
      break;
  }
}

function strike(
  resolution: Resolution,
  actor: Fighter,
  target: Fighter,
  effect: DamageEffect,
  delivery: Delivery,
): void {
  const { cause, isCritical } = delivery;
  if (target === actor) {
    hurt(resolution, actor, Math.max(1, amountOf(effect, attackOf(actor.kit), actor.kit.maxHealth)), { cause });
    return;
  }
  const type = effect.type ?? actor.kit.damageType;
  const isCombo = isComboReady(effect, target);
  const damage = blowDamage(resolution.fight, actor, target, effect, isCritical);
  const absorbed = absorb(resolution, target, damage);
  if (isCombo && effect.combo?.consumes) endStatuses(resolution.fight, target, ({ id }) => id === effect.combo?.status);
  hurt(resolution, target, damage - absorbed, { cause, type, matchup: matchupOf(target.kit, type), absorbed, isCombo });
  if (effect.drainPercent) heal(resolution, actor, percentOf(damage - absorbed, effect.drainPercent), cause);
}

function summon({ fight, events }: Resolution, actor: Fighter, monsterId: string): void {
  const kit = isMonster(actor) ? actor.kit.summons.find((minion) => minion.monsterId === monsterId) : undefined;
  if (!kit || alliesOf(fight, actor).length >= MAX_SIDE_SIZE || fight.fighters.length >= MAX_FIGHTERS) return;
  const index = fight.fighters.length;
  fight.fighters.push({ ...newFighter(index, { kit, side: actor.side }), isSummoned: true });
  events.push({ kind: 'summoned', actor: actor.index, target: index });
}
