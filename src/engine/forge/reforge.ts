import type { Catalog } from '../catalog.js';
import type { Rarity, Stack } from '../character/items.js';
import { type Dice, pickWeighted } from '../dice.js';
import { type Forged, type GearKind, type RankedPerk, rankedPerks, wornPerk } from './perks.js';

const SCRAP: Record<Rarity, number> = { common: 1, uncommon: 2, rare: 4, epic: 7, legendary: 12 };

export interface Price {
  gold: number;
  scrap: number;
}

export interface Spare extends Stack {
  scrap: number;
}

/** Every copy of a weapon or armor but one, and what they come to. */
export function sparesIn(stacks: readonly Stack[]): Spare[] {
  return stacks
    .filter(({ item, count }) => count > 1 && (item.kind === 'weapon' || item.kind === 'armor'))
    .map(({ item, count }) => ({ item, count: count - 1, scrap: (count - 1) * SCRAP[item.rarity] }));
}

export function scrapFrom(spares: readonly Spare[]): number {
  return spares.reduce((total, { scrap }) => total + scrap, 0);
}

/** The first few fit a beginner's purse, and the last are the work of months. */
export function priceAfter(reforgings: number): Price {
  return { gold: 100 + 20 * reforgings ** 2, scrap: 2 + 2 * reforgings };
}

export function reforgePrice(catalog: Catalog, forged: Forged, gear: GearKind): Price {
  return priceAfter(rankedPerks(catalog, forged, gear).reduce((total, { rank }) => total + rank, 0));
}

/** What the next reforging can give, each with a chance of its perk's `weight` in `outOf`. No roll is wasted. */
export function reforgeOdds(
  catalog: Catalog,
  forged: Forged,
  gear: GearKind,
): { outcomes: RankedPerk[]; outOf: number } {
  const outcomes = rankedPerks(catalog, forged, gear)
    .filter(({ perk, rank }) => rank < perk.ranks.length)
    .map(({ perk, rank }) => ({ perk, rank: rank + 1 }));
  return { outcomes, outOf: outcomes.reduce((total, { perk }) => total + perk.weight, 0) };
}

/** The roll is worn only if nothing else is. */
export function reforged(
  catalog: Catalog,
  before: Forged,
  gear: GearKind,
  dice: Dice,
): { rolled: RankedPerk; forged: Forged } {
  const rolled = pickWeighted(reforgeOdds(catalog, before, gear).outcomes, ({ perk }) => perk.weight, dice);
  const { id } = (wornPerk(catalog, before, gear) ?? rolled).perk;
  return {
    rolled,
    forged: { ranks: { ...before.ranks, [rolled.perk.id]: rolled.rank }, worn: { ...before.worn, [gear]: id } },
  };
}
