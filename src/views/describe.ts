import {
  type Action,
  type Effect,
  type Modifiers,
  type Status,
  TRIGGERS,
  type Trigger,
} from '../engine/combat/effects.js';
import { listed, t } from '../language/say.js';
import { effectRules, type Reader, statusName, type Who } from './rules-text/effects.js';

export type { Reader };

type Described = Pick<Action, 'target' | 'stance' | 'effects'>;

const SCALES = ['dealtPercent', 'takenPercent', 'healingPercent', 'potencyPercent'] as const;
const FLAGS = ['hides', 'taunts', 'stuns', 'silences', 'wards'] as const;
/** Whom a trigger's effects land on, where that is not the bearer. */
const OTHER_PARTY: Partial<Record<Trigger, Who>> = {
  onHit: 'target',
  onCritical: 'target',
  onKill: 'target',
  whenHit: 'attacker',
  whenMissed: 'attacker',
};

/** Every description is one or more sentences, not escaped, with no stop after the last. */
export function inSentences([first = '', ...others]: string[]): string {
  return others.reduce((before, next) => t('does-then', { before, next }), first);
}

export function describeAction(action: Described, reader: Reader): string {
  return inSentences(actionRules(action, reader));
}

/** `aim` is for a place that has already named the target. */
export function actionRules({ target, effects, stance }: Described, reader: Reader, aim?: Who): string[] {
  const rules = effectRules(effects, aim ?? (target === 'enemy' ? 'target' : target), reader);
  return stance ? [...rules, t('does-stance')] : rules;
}

/** In a duel it begins with the tactic, which a choice of move rests on as much as on the cost. */
export function describeCost(action: Partial<Pick<Action, 'mana' | 'cooldown' | 'tactic'>>): string {
  return action.tactic ? t(`duel-cost.${action.tactic}`, { cost: costOf(action) }) : costOf(action);
}

function costOf({ mana, cooldown }: Partial<Pick<Action, 'mana' | 'cooldown'>>): string {
  if (mana && cooldown) return t('does-mana-and-cooldown', { mana, rounds: cooldown });
  return mana ? t('does-mana', { mana }) : cooldown ? t('does-cooldown', { rounds: cooldown }) : t('does-free');
}

/** An item's effects, which are on its user unless they do damage. */
export function describeEffects(effects: Effect[], reader: Reader): string {
  const isHostile = effects.some(({ kind, to = 'target' }) => kind === 'damage' && to === 'target');
  return inSentences(effectRules(effects, isHostile ? 'target' : 'self', reader));
}

export function describeStatus(status: Status, reader: Reader): string {
  return inSentences(statusRules(status, reader));
}

export function statusRules(status: Status, reader: Reader): string[] {
  const { amountIs, endsOn, leaves } = status;
  const follower = leaves && statusName(leaves.status, reader);
  const rules = [
    amountIs && t(`does-amount-is.${amountIs}`),
    status.stacks && t('does-stacks'),
    status.covers && t('does-covers'),
    ...modifierRules(status, reader),
    endsOn && t(`does-ends-on.${endsOn}`),
    follower && t('does-leaves', { status: follower }),
  ].filter((rule) => typeof rule === 'string');
  return rules.length > 0 ? rules : [t('does-marker')];
}

export function describeModifiers(modifiers: Modifiers, reader: Reader): string {
  return inSentences(modifierRules(modifiers, reader));
}

/** The statuses that effects give or play off, for a legend. */
export function statusesNamedBy(effects: Effect[], { statuses }: Reader): Status[] {
  const ids = effects.map((effect) =>
    effect.kind === 'status' ? effect.status : effect.kind === 'damage' && effect.combo?.status,
  );
  return statuses.filter(({ id }) => ids.includes(id));
}

function modifierRules(modifiers: Modifiers, reader: Reader): string[] {
  const { initiative, manaPerRound, criticalFrom, missesUpTo, dodgesUpTo, immuneTo = [] } = modifiers;
  const { exploits, desperate, lingers, revivesAtPercent } = modifiers;
  const immunities = immuneTo.flatMap((id) => statusName(id, reader) ?? []);
  return [
    ...SCALES.map((scale) => {
      const change = (modifiers[scale] ?? 100) - 100;
      return change && t(`does-${change > 0 ? 'more' : 'less'}.${scale}`, { percent: Math.abs(change) });
    }),
    initiative && t(initiative > 0 ? 'does-quicker' : 'does-slower', { amount: Math.abs(initiative) }),
    manaPerRound && t(manaPerRound > 0 ? 'does-more-mana' : 'does-less-mana', { mana: Math.abs(manaPerRound) }),
    criticalFrom && (criticalFrom <= 2 ? t('does-always-critical') : t('does-critical', { from: criticalFrom })),
    missesUpTo && t('does-misses', { upTo: missesUpTo }),
    dodgesUpTo && t('does-dodges', { upTo: dodgesUpTo }),
    ...FLAGS.map((flag) => modifiers[flag] && t(`does-flag.${flag}`)),
    immunities.length > 0 && t('does-immune', { statuses: listed(immunities, 'disjunction') }),
    exploits && exploitRule(exploits, reader),
    desperate && t('does-desperate', { percent: desperate.bonusPercent, below: desperate.belowPercent }),
    lingers && t('does-lingers', { rounds: lingers }),
    revivesAtPercent && t('does-revives', { percent: revivesAtPercent }),
    ...TRIGGERS.map((when) => {
      const who = OTHER_PARTY[when] ?? 'self';
      const effects = modifiers[when];
      return effects && t(`does-trigger.${when}`, { rules: inSentences(effectRules(effects, who, reader)) });
    }),
  ].filter((rule) => typeof rule === 'string');
}

function exploitRule(exploits: NonNullable<Modifiers['exploits']>, reader: Reader): string | undefined {
  const { belowPercent: below = 0, bonusPercent: percent } = exploits;
  if (!exploits.status) return t('does-exploits.wounded', { percent, below });
  const status = statusName(exploits.status, reader);
  return status && t('does-exploits', { percent, status });
}
