import { type Action, percentOf } from '../combat/effects.js';
import type { Ability, Dial } from './class.js';

export const MAX_CUSTOM_FIGURE = 9999;

export interface Caster {
  attack: number;
  offense: number;
  maxMana: number;
  isCustom: boolean;
}

export function maxPower(dial: Dial, caster: Caster): number {
  return caster.isCustom ? MAX_CUSTOM_FIGURE : powerAt(dial, caster, dial.maxPercent);
}

/** The power that a slot's setting comes to for this caster. */
export function powerOf(dial: Dial, caster: Caster, setting: number | null): number {
  return Math.min(setting ?? powerAt(dial, caster, dial.defaultPercent), maxPower(dial, caster));
}

/** An ability as it is used in a fight, with its dial turned to `setting`. */
export function tune(ability: Ability, caster: Caster, setting: number | null): Action {
  const { class: _class, level: _level, tableLine: _tableLine, arena: _arena, dial, ...action } = ability;
  if (!dial) return action;
  const power = powerOf(dial, caster, setting);
  const attacks = dial.kind === 'damage' ? power / Math.max(1, caster.attack) : power;
  const dialled = action.effects.findIndex(({ kind }) => kind === 'damage');
  const amount = dial.kind === 'damage' ? { flat: power, percent: 0 } : { flat: 0, percent: power * 100 };
  return {
    ...action,
    mana: Math.min(caster.maxMana, Math.ceil((action.mana ?? 0) * attacks ** 2)),
    effects: action.effects.map((effect, index) => (index === dialled ? { ...effect, ...amount } : effect)),
  };
}

function powerAt(dial: Dial, { attack, offense }: Caster, percent: number): number {
  if (dial.kind === 'damage') return Math.max(1, percentOf(attack, percent));
  const byOffense = 1 + Math.floor(offense / (dial.offensePerStep ?? 1));
  return Math.max(1, Math.min(Math.floor(percent / 100), byOffense));
}
