import type { Catalog } from '../catalog.js';
import { type Build, traitsOf } from '../character/hero.js';
import type { Item } from '../character/items.js';
import { traitPointsAt } from '../character/levels.js';
import { MAX_PLAYER_TRAIT, TRAITS, type TraitLevels } from '../character/traits.js';
import { typicalBuild } from '../policies/builds.js';
import type { Adventurer } from './adventurer.js';

export const LOANED_POTIONS = 2;

/** A typical character with no potions, whose trait points are spread over the traits in turn. */
export function typicalAdventurer(catalog: Catalog, classId: string, level: number, seat = 0): Adventurer {
  const training: TraitLevels = {};
  for (let point = 0; point < traitPointsAt(level); point++) {
    const held = traitsOf(catalog, { classId, training });
    const open = TRAITS.filter((trait) => (held[trait] ?? 0) < MAX_PLAYER_TRAIT);
    const trait = open[point % open.length];
    if (trait) training[trait] = (training[trait] ?? 0) + 1;
  }
  return { seat, character: { ...typicalBuild(catalog, classId, level), training }, stacks: [] };
}

/** The best plain healing that is common at this level. */
export function plainPotion({ items }: Catalog, level: number): Item | undefined {
  const isPlain = (item: Item) =>
    item.rarity === 'common' && !item.unlisted && item.use?.effects.every(({ kind }) => kind === 'heal');
  return items.filter((item) => isPlain(item) && item.level <= level).sort((a, b) => b.level - a.level)[0];
}

export interface Borrower {
  seat: number;
  character: Pick<Build, 'id' | 'name' | 'level'>;
}

/** The same hero and bag for everyone. It goes by the borrower's name, and the borrower is paid at their own level. */
export function loanedTo(
  catalog: Catalog,
  { seat, character }: Borrower,
  { classId, level }: Pick<Build, 'classId' | 'level'>,
): Adventurer {
  const potion = plainPotion(catalog, level);
  const hero = typicalAdventurer(catalog, classId, level).character;
  return {
    seat,
    character: { ...hero, id: character.id, name: character.name },
    stacks: potion ? [{ item: potion, count: LOANED_POTIONS }] : [],
    borrowerLevel: character.level,
  };
}
