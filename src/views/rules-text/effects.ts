import { findById } from '../../engine/catalog.js';
import type { Amount, Combo, DamageEffect, Effect, Status, StatusEffect } from '../../engine/combat/effects.js';
import { figure, nameOf, t } from '../../language/say.js';

/** These words are worked out from the effects, so they cannot disagree with the rules. They are not escaped. */
export interface Reader {
  statuses: Status[];
  /** The user's attack, when known: amounts are then figures, not percentages. */
  attack?: number;
}

/** Whom a sentence is about. A `friend` is an ally whom the sentence before it named. */
export type Who = 'target' | 'attacker' | 'self' | 'ally' | 'allies' | 'enemies' | 'friend';

const ONCE_NAMED: Partial<Record<Who, Who>> = { ally: 'friend', allies: 'friend', enemies: 'target' };
/** A status this long is meant to last until something else ends it. */
const LASTING_ROUNDS = 20;

/** A sentence or more for each effect. Those that name no recipient land on `aim`, and are told first. */
export function effectRules(effects: Effect[], aim: Who, reader: Reader): string[] {
  const isAimed = ({ to = 'target' }: Effect) => to === 'target';
  const ordered = [...effects.filter(isAimed), ...effects.filter((one) => !isAimed(one))];
  const written = ordered.map((effect) => JSON.stringify(effect));
  return ordered.flatMap((effect, at) => {
    if (written.indexOf(written[at] ?? '') < at) return [];
    const times = written.filter((other) => other === written[at]).length;
    const who = effect.to && effect.to !== 'target' ? effect.to : (at > 0 && ONCE_NAMED[aim]) || aim;
    const [rule = '', ...riders] = rulesFor(effect, who, reader);
    return [times > 1 ? t('does-times', { rule, times }) : rule, ...riders];
  });
}

/** "Burning for 2 rounds (3 damage a round)". `amount` is a figure, or a share in words. */
export function describeSpan(status: Status, rounds: number, amount: number | string | null): string {
  const span = spanOf(status, rounds, nameOf(status));
  if (!amount || !status.amountIs) return span;
  const does = status.amountIs === 'damage' && typeof amount === 'string' ? 'share' : status.amountIs;
  return t('does-span-amount', { span, does, amount });
}

/** A stun ends with the one turn that it takes, however long it may wait for that. */
export function spanOf({ stuns }: Status, rounds: number, name: string): string {
  return rounds >= LASTING_ROUNDS || stuns ? name : t('does-span', { status: name, rounds });
}

/** A fight knows only the statuses that can come up in it, and a rule about any other is left unsaid. */
export function statusName(id: string, { statuses }: Reader): string | undefined {
  const status = findById(statuses, id);
  return status && nameOf(status);
}

function rulesFor(effect: Effect, who: Who, reader: Reader): string[] {
  switch (effect.kind) {
    case 'damage':
      return damageRules(effect, who, reader);
    case 'heal':
      return [t('does-heals', { who, amount: amountOf(effect, reader) || 1 })];
    case 'status':
      return [statusRule(effect, who, reader)];
    case 'mana':
      return [t(effect.amount < 0 ? 'does-drains-mana' : 'does-restores-mana', { who, mana: Math.abs(effect.amount) })];
    case 'cleanse':
      return [t('does-cleanses', { who })];
    case 'dispel':
      return [t('does-dispels', { who })];
    case 'summon':
      return [t('does-summons')];
  }
}

function damageRules(effect: DamageEffect, who: Who, reader: Reader): string[] {
  const { type = 'own', pierces, drainPercent, combo } = effect;
  const amount = amountOf(effect, reader) || 1;
  const isFigure = typeof amount === 'number';
  if (who === 'self') return [t(isFigure ? 'does-costs-health' : 'does-costs-health-share', { amount })];
  return [
    t('does-deals', { who, damage: t(isFigure ? 'does-damage' : 'does-damage-share', { type, amount }) }),
    combo && comboRule(combo, reader),
    drainPercent && t('does-drains', { percent: drainPercent }),
    pierces && t('does-pierces'),
  ].filter((rule) => typeof rule === 'string');
}

function comboRule(combo: Combo, reader: Reader): string | undefined {
  const { belowPercent = 0, bonusPercent: percent, consumes } = combo;
  if (!combo.status) return t('does-combo-wounded', { percent, below: belowPercent });
  const status = statusName(combo.status, reader);
  return status && t(consumes ? 'does-combo-spends' : 'does-combo', { percent, status });
}

function statusRule(effect: StatusEffect, who: Who, reader: Reader): string {
  const known = findById(reader.statuses, effect.status);
  const status = known ? describeSpan(known, effect.rounds, amountOf(effect, reader)) : effect.status;
  const rule = who === 'self' && known?.harmful ? t('does-suffers', { status }) : t('does-gives', { who, status });
  return effect.chancePercent ? t('does-chance', { rule, percent: effect.chancePercent }) : rule;
}

/** A figure where the reader's is known, and otherwise its parts in words. */
function amountOf({ flat = 0, percent = 0, healthPercent = 0 }: Amount, { attack }: Reader): number | string {
  const known = flat + (attack === undefined ? 0 : Math.floor((attack * percent) / 100));
  const shares = [
    attack === undefined && percent > 0 && t('does-of-attack', { percent }),
    healthPercent > 0 && t('does-of-health', { percent: healthPercent }),
  ].filter(Boolean);
  return shares.length === 0 ? known : [known > 0 && figure(known), ...shares].filter(Boolean).join(' + ');
}
