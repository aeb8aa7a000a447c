import type { Catalog } from '../catalog.js';
import { type Character, gearOf, traitsOf } from '../character/hero.js';
import type { Item, Stack } from '../character/items.js';
import type { Trait, TraitLevels } from '../character/traits.js';

const BASE_DICE = 2;

export type PoolSource =
  | { kind: 'base' | 'trait'; dice: number }
  /** `ally` is anyone who lends dice: a party member or a companion. */
  | { kind: 'item' | 'ally'; name: string; dice: number };

export interface Pool {
  trait: Trait;
  sources: PoolSource[];
}

/** Whoever rolls, as plain JSON: a character or a non-player character. */
export interface Roller {
  name: string;
  traits: TraitLevels;
  /** What counts towards a pool. */
  items?: Pick<Item, 'name' | 'dice'>[];
}

/** A weapon or armor counts while it is equipped, a tool while it is carried; two of the same count once. */
export function rollerOf(
  catalog: Catalog,
  character: Pick<Character, 'name' | 'classId' | 'training' | 'weaponId' | 'armorId'>,
  stacks: readonly Stack[],
): Required<Roller> {
  const tools = stacks.filter(({ item, count }) => item.kind === 'tool' && count > 0).map(({ item }) => item);
  const items = [...Object.values(gearOf(catalog, character)), ...tools].flatMap((item) =>
    item?.dice ? [{ name: item.name, dice: item.dice }] : [],
  );
  return { name: character.name, traits: traitsOf(catalog, character), items };
}

export function buildPool({ traits, items = [] }: Roller, trait: Trait): Pool {
  const sources: PoolSource[] = [
    { kind: 'base', dice: BASE_DICE },
    { kind: 'trait', dice: traits[trait] ?? 0 },
  ];
  for (const { name, dice } of items) {
    if (dice?.[trait]) sources.push({ kind: 'item', name, dice: dice[trait] });
  }
  return { trait, sources };
}

export function withHelp(pool: Pool, name: string, dice = 1): Pool {
  return { ...pool, sources: [...pool.sources, { kind: 'ally', name, dice }] };
}

export function poolSize({ sources }: Pool): number {
  return sources.reduce((total, { dice }) => total + dice, 0);
}
