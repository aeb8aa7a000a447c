import type { Character } from '../character/hero.js';
import { ITEM_KINDS, type Item, type Stack } from '../character/items.js';
import { amountOf } from '../combat/damage.js';
import type { Achievement } from '../goals/achievements.js';

/** A character and what it owns, as the item screens show them. */
export interface Bag {
  character: Character & { version: number };
  stacks: Stack[];
  /** While its player is in a match, nothing leaves the bag except through that match. */
  isInMatch: boolean;
}

type Gear = Pick<Character, 'weaponId' | 'armorId'>;

/** Where an item is equipped, if it is gear. */
export function placeOf({ kind }: Item): keyof Gear | null {
  return kind === 'weapon' ? 'weaponId' : kind === 'armor' ? 'armorId' : null;
}

export function isEquipped(gear: Gear, item: Item): boolean {
  return gear.weaponId === item.id || gear.armorId === item.id;
}

export function countOf(stacks: readonly Stack[], item: Pick<Item, 'id'>): number {
  return stacks.find((stack) => stack.item.id === item.id)?.count ?? 0;
}

/** What is equipped comes first, then each kind in turn from the highest level down. */
export function inBagOrder(stacks: readonly Stack[], gear: Gear): Stack[] {
  return stacks.toSorted(
    ({ item: a }, { item: b }) =>
      Number(isEquipped(gear, b)) - Number(isEquipped(gear, a)) ||
      ITEM_KINDS.indexOf(a.kind) - ITEM_KINDS.indexOf(b.kind) ||
      b.level - a.level ||
      a.name.localeCompare(b.name, 'en'),
  );
}

/** What using an item restores to its user outside a fight. */
export function healingOf({ use }: Item, { attack, health }: { attack: number; health: number }): number {
  const isAimedAtEnemy = use?.target === 'enemy' || use?.target === 'enemies';
  let total = 0;
  for (const effect of use?.effects ?? []) {
    const { to = 'target' } = effect;
    const reachesUser = to === 'target' ? !isAimedAtEnemy : to !== 'enemies';
    if (effect.kind === 'heal' && reachesUser) total += amountOf(effect, attack, health);
  }
  return total;
}

/** What has just been done with an item, for the line at the top of the next screen. */
export type ItemDeed = { item: Item } & (
  | { kind: 'equipped' | 'unequipped' }
  | { kind: 'healed'; amount: number }
  | { kind: 'dropped'; count: number }
  | { kind: 'sold'; count: number; gold: number }
  | { kind: 'bought'; count: number; gold: number; achievements: Achievement[] }
);

export interface BagChange {
  bag: Bag;
  deed: ItemDeed;
}
