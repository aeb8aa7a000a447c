import type { Catalog } from '../catalog.js';
import type { Npc } from '../challenge/npc.js';
import type { Item, ItemKind, Rarity } from '../character/items.js';
import { percentOf } from '../combat/effects.js';
import { pickOne, pickWeighted, SeededDice } from '../dice.js';

export interface Ware {
  item: Item;
  /** Under the item's own price when it is the day's bargain. */
  price: number;
}

export interface Shop {
  /** Days since 1970, in UTC. */
  day: number;
  merchant: Npc | null;
  wares: Ware[];
}

const BARGAIN_PERCENT = 75;
const SHELVES: ItemKind[] = ['weapon', 'armor', 'potion', 'tool'];
const WARES_A_SHELF = 2;
/** Gear is drawn from this many of the newest that the buyer's level allows. */
const NEWEST_GEAR = 4;
const HEALTH_POTIONS = 2;
const STOCK_WEIGHT: Record<Rarity, number> = { common: 8, uncommon: 6, rare: 4, epic: 2, legendary: 1 };

/** It follows from the day and the level alone, so there is nothing to store and no way to reroll it. */
export function shopOn(catalog: Catalog, day: number, level: number): Shop {
  const dice = new SeededDice(`shop ${day}`);
  // A title has to be found, not bought.
  const forSale = catalog.items
    .filter((item) => !item.unlisted && !item.title && item.price > 0 && item.level <= level)
    .sort((a, b) => b.level - a.level);
  const drawn = SHELVES.flatMap((kind) => {
    const ofKind = forSale.filter((item) => item.kind === kind && !isHealthPotion(item));
    const left = kind === 'weapon' || kind === 'armor' ? ofKind.slice(0, NEWEST_GEAR) : ofKind;
    return left.slice(0, WARES_A_SHELF).flatMap(() => {
      const item = pickWeighted(left, ({ rarity }) => STOCK_WEIGHT[rarity], dice);
      return left.splice(left.indexOf(item), 1);
    });
  });
  const bargain = drawn.length > 0 ? pickOne(drawn, dice) : null;
  const wares = [...forSale.filter(isHealthPotion).slice(0, HEALTH_POTIONS), ...drawn].map((item) => ({
    item,
    price: item === bargain ? Math.max(1, percentOf(item.price, BARGAIN_PERCENT)) : item.price,
  }));
  const merchants = catalog.characters.filter(({ role }) => role === 'trades');
  return { day, merchant: merchants[day % merchants.length] ?? null, wares };
}

/** A common potion that does nothing but heal. */
export function isHealthPotion({ kind, rarity, use }: Item): boolean {
  return kind === 'potion' && rarity === 'common' && (use?.effects.every((effect) => effect.kind === 'heal') ?? false);
}
