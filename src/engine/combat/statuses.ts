import { percentOf, type Status } from './effects.js';
import type { Resolution } from './resolution.js';
import type { Fight, Fighter, HeldStatus, Perk } from './state.js';

export function statusOf(fight: Pick<Fight, 'statuses'>, id: string): Status {
  for (const status of fight.statuses) if (status.id === id) return status;
  throw new RangeError(`The fight has no status "${id}"`);
}

/** A fighter's perks and statuses. */
export function modifiersOf(fight: Fight, fighter: Fighter): Perk[] {
  if (fighter.statuses.length === 0) return fighter.kit.perks;
  const modifiers = fighter.kit.perks.slice();
  for (const held of fighter.statuses) modifiers.push(statusOf(fight, held.id));
  return modifiers;
}

export function hasFlag(fight: Fight, fighter: Fighter, flag: 'hides' | 'taunts' | 'stuns' | 'silences'): boolean {
  for (const perk of fighter.kit.perks) if (perk[flag]) return true;
  for (const held of fighter.statuses) if (statusOf(fight, held.id)[flag]) return true;
  return false;
}

export function scaledBy(
  fight: Fight,
  fighter: Fighter,
  field: 'dealtPercent' | 'takenPercent' | 'healingPercent' | 'potencyPercent',
  value: number,
): number {
  return modifiersOf(fight, fighter).reduce((scaled, modifiers) => percentOf(scaled, modifiers[field] ?? 100), value);
}

export function totalOf(fight: Fight, fighter: Fighter, field: 'initiative' | 'manaPerRound' | 'lingers'): number {
  return modifiersOf(fight, fighter).reduce((total, modifiers) => total + (modifiers[field] ?? 0), 0);
}

export function afflict({ fight, events }: Resolution, target: Fighter, incoming: HeldStatus): void {
  const status = statusOf(fight, incoming.id);
  const isKeptOff = modifiersOf(fight, target).some(
    (modifiers) => (modifiers.wards && status.harmful) || modifiers.immuneTo?.includes(status.id),
  );
  events.push({ kind: isKeptOff ? 'resisted' : 'afflicted', target: target.index, status: status.id });
  if (isKeptOff) return;
  const held = target.statuses.find(({ id }) => id === status.id);
  if (!held) {
    target.statuses.push(incoming);
    return;
  }
  held.rounds = Math.max(held.rounds, incoming.rounds);
  held.amount = status.stacks ? held.amount + incoming.amount : Math.max(held.amount, incoming.amount);
  held.source = incoming.source;
}

/** Ends the statuses that match, and returns their ids. */
export function endStatuses(
  fight: Fight,
  fighter: Fighter,
  shouldEnd: (status: Status, held: HeldStatus) => boolean | undefined,
): string[] {
  const isEnding = (held: HeldStatus) => shouldEnd(statusOf(fight, held.id), held);
  if (!fighter.statuses.some(isEnding)) return [];
  const ended = fighter.statuses.filter(isEnding);
  fighter.statuses = fighter.statuses.filter((held) => !ended.includes(held));
  for (const { id, source } of ended) {
    const { leaves } = statusOf(fight, id);
    if (leaves && !fighter.statuses.some((held) => held.id === leaves.status)) {
      fighter.statuses.push({ id: leaves.status, rounds: leaves.rounds, amount: 0, source });
    }
  }
  return ended.map(({ id }) => id);
}
