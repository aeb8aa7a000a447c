import type { Modifiers } from '../combat/effects.js';
import type { Perk } from '../combat/state.js';

export const GEAR_KINDS = ['weapon', 'armor'] as const;
export type GearKind = (typeof GEAR_KINDS)[number];

/** What reforging can put on a weapon or on armor, beside any perk of the piece's own. */
export interface ForgePerk {
  id: string;
  name: string;
  emoji: string;
  gear: GearKind;
  /** Its share of the odds. */
  weight: number;
  /** What it does each time that it is rolled, from the first. */
  ranks: Modifiers[];
}

/** All that a character has rolled. It is theirs for good, and the perk that is worn moves to whatever they equip. */
export interface Forged {
  ranks?: Record<string, number>;
  worn?: Partial<Record<GearKind, string>>;
}

interface Content {
  perks: ForgePerk[];
}

export interface RankedPerk {
  perk: ForgePerk;
  /** From 1; 0 for one that has not been rolled. */
  rank: number;
}

export function rankedPerks({ perks }: Content, { ranks = {} }: Forged, gear: GearKind): RankedPerk[] {
  const rolled = new Map(Object.entries(ranks));
  return perks
    .filter((perk) => perk.gear === gear)
    .map((perk) => ({ perk, rank: Math.min(rolled.get(perk.id) ?? 0, perk.ranks.length) }));
}

export function wornPerk(catalog: Content, forged: Forged, gear: GearKind): RankedPerk | undefined {
  return rankedPerks(catalog, forged, gear).find(({ perk, rank }) => perk.id === forged.worn?.[gear] && rank > 0);
}

export function asPerk({ perk, rank }: RankedPerk): Perk {
  return { ...perk.ranks[rank - 1], id: perk.id, name: perk.name };
}
