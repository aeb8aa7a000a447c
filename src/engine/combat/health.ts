import { percentOf } from './effects.js';
import type { Cause, FightEvent } from './events.js';
import type { Resolution } from './resolution.js';
import { type Fighter, isStanding } from './state.js';
import { endStatuses, scaledBy, statusOf } from './statuses.js';

type Details = Omit<Extract<FightEvent, { kind: 'damaged' }>, 'kind' | 'target' | 'amount' | 'left'>;

/** Lets shields soak up what they can, and returns how much that was. */
export function absorb({ fight }: Resolution, target: Fighter, amount: number): number {
  let absorbed = 0;
  for (const held of target.statuses) {
    if (statusOf(fight, held.id).amountIs !== 'shield') continue;
    // A hit that lands deals at least 1, shield or no shield.
    const soaked = Math.min(held.amount, amount - absorbed - 1);
    held.amount -= soaked;
    absorbed += soaked;
  }
  if (absorbed > 0) endStatuses(fight, target, (status, held) => status.amountIs === 'shield' && held.amount === 0);
  return absorbed;
}

export function hurt({ events }: Resolution, target: Fighter, amount: number, details: Details): void {
  if (!isStanding(target)) return;
  target.health = Math.max(0, target.health - amount);
  events.push({ kind: 'damaged', target: target.index, amount, left: target.health, ...details });
  if (target.health > 0) return;
  target.statuses = [];
  target.move = null;
  target.health = healthOnReturn(target);
  if (target.health > 0) {
    target.revivesUsed++;
    events.push({ kind: 'revived', target: target.index, left: target.health });
  } else {
    events.push({ kind: 'fell', target: target.index });
  }
}

/** 0 for one who stays down. */
function healthOnReturn({ kit, revivesUsed }: Fighter): number {
  if (kit.kind === 'monster') return revivesUsed < kit.revives ? kit.maxHealth : 0;
  const percent = Math.max(0, ...kit.perks.map(({ revivesAtPercent = 0 }) => revivesAtPercent));
  return revivesUsed === 0 ? percentOf(kit.maxHealth, percent) : 0;
}

export function heal({ fight, events }: Resolution, target: Fighter, offered: number, cause: Cause): void {
  if (!isStanding(target)) return;
  const amount = Math.min(scaledBy(fight, target, 'healingPercent', offered), target.kit.maxHealth - target.health);
  if (amount === 0 && cause.kind !== 'action') return;
  target.health += amount;
  events.push({ kind: 'healed', target: target.index, amount, left: target.health, cause });
}

/** Returns the change that was really made. */
export function changeMana(target: Fighter, change: number): number {
  if (target.kit.kind !== 'hero') return 0;
  const before = target.mana;
  target.mana = Math.max(0, Math.min(target.kit.maxMana, before + change));
  return target.mana - before;
}
