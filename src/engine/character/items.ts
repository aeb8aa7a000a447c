import type { Action, Effect, Modifiers, Reach } from '../combat/effects.js';
import type { TraitLevels } from './traits.js';

export const ITEM_KINDS = ['weapon', 'armor', 'potion', 'tool'] as const;
export const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];
export type Rarity = (typeof RARITIES)[number];

export interface Item {
  id: string;
  name: string;
  emoji: string;
  description: string;
  kind: ItemKind;
  rarity: Rarity;
  /** The level from which it is found and sold. */
  level: number;
  price: number;
  /** What a weapon adds to the attack, or what armor takes from each hit. */
  bonus: number;
  /** Holds while it is equipped. */
  perk?: Modifiers;
  /** Using it spends it, and in a fight takes the turn. */
  use?: { target: Reach; stance?: boolean; effects: Effect[] };
  /** Dice added to challenges of these traits: by a weapon or armor while equipped, by a tool while carried. */
  dice?: TraitLevels;
  /** Given to whoever finds it. */
  title?: string;
  /** Never drawn as a prize or stocked: a quest's reward, or an item that is retired but still owned. */
  unlisted?: boolean;
}

export interface Stack {
  item: Item;
  count: number;
}

export function actionOfItem({ id, name, emoji, use }: Item): Action | null {
  return use ? { id, name, emoji, ...use } : null;
}

export const MAX_STACKS = 60;
export const MAX_STACK_SIZE = 99;

export function hasRoomFor(stacks: Stack[], item: Item): boolean {
  const held = stacks.find((stack) => stack.item.id === item.id);
  return held ? held.count < MAX_STACK_SIZE : stacks.length < MAX_STACKS;
}

export function sellingPrice({ price }: Item): number {
  return Math.floor(price / 4);
}
