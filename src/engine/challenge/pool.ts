import type { Catalog } from '../catalog.js';
import { type Character, gearOf, traitsOf } from '../character/hero.js';
import type { Item, Stack } from '../character/items.js';
import type { Trait, TraitLevels } from '../character/traits.js';

const BASE_DICE = 2;

/** An item or a non-player character, which has an id, or a player's character, which has none. */
export interface Called {
  id?: string;
  name: string;
}

export type PoolSource =
  | { kind: 'base' | 'trait' | 'luck' | 'practice'; dice: number }
  /** What a game master gives or takes away. */
  | { kind: 'situation'; dice: number; reason?: string }
  /** `ally` is anyone who lends dice: a party member or a companion. */
  | ({ kind: 'item' | 'ally'; dice: number } & Called);

export interface Pool {
  trait: Trait;
  sources: PoolSource[];
}

/** Whoever rolls, as plain JSON: a character or a non-player character. */
export interface Roller extends Called {
  traits: TraitLevels;
  /** What counts towards a pool. */
  items?: Pick<Item, 'id' | 'name' | 'dice'>[];
}

export type EquippedRoller = Roller & Required<Pick<Roller, 'items'>>;

export function called({ id, name }: Called): Called {
  return { id, name };
}

/** A weapon or armor counts while it is equipped, a tool while it is carried; two of the same count once. */
export function rollerOf(
  catalog: Catalog,
  character: Pick<Character, 'name' | 'classId' | 'training' | 'weaponId' | 'armorId'>,
  stacks: readonly Stack[],
): EquippedRoller {
  const tools = stacks.filter(({ item, count }) => item.kind === 'tool' && count > 0).map(({ item }) => item);
  const items = [...Object.values(gearOf(catalog, character)), ...tools].flatMap((item) =>
    item?.dice ? [{ id: item.id, name: item.name, dice: item.dice }] : [],
  );
  return { name: character.name, traits: traitsOf(catalog, character), items };
}

export function buildPool({ traits, items = [] }: Roller, trait: Trait): Pool {
  const sources: PoolSource[] = [
    { kind: 'base', dice: BASE_DICE },
    { kind: 'trait', dice: traits[trait] ?? 0 },
  ];
  for (const { id, name, dice } of items) {
    if (dice?.[trait]) sources.push({ kind: 'item', id, name, dice: dice[trait] });
  }
  return { trait, sources };
}

export function withSource(pool: Pool, source: PoolSource): Pool {
  return source.dice === 0 ? pool : { ...pool, sources: [...pool.sources, source] };
}

export function withHelp(pool: Pool, helper: Called, dice = 1): Pool {
  return withSource(pool, { kind: 'ally', ...called(helper), dice });
}

export function poolSize({ sources }: Pool): number {
  return sources.reduce((total, { dice }) => total + dice, 0);
}
