import type { Catalog } from '../catalog.js';
import { rollerOf } from '../challenge/pool.js';
import { type Build, type Character, gearOf, heroEntrant } from '../character/hero.js';
import type { Stack } from '../character/items.js';
import type { Member } from './state.js';

export interface Adventurer {
  seat: number;
  character: Build & Pick<Character, 'training'>;
  stacks: Stack[];
  /** For a loaned hero, the level of the character who is paid for it. */
  borrowerLevel?: number;
}

/** `level` is the quest's. */
export function memberFrom(catalog: Catalog, adventurer: Adventurer, raisedTo: number, level: number): Member {
  const { seat, character, stacks, borrowerLevel } = adventurer;
  const { kit, itemCounts = [] } = heroEntrant(catalog, character, { side: 0, seat }, { stacks, raisedTo });
  const { weapon, armor } = gearOf(catalog, character);
  return {
    seat,
    kit: borrowerLevel === undefined ? kit : { ...kit, isLoaned: true },
    payLevel: borrowerLevel ?? Math.min(character.level, level),
    isPaid: true,
    roller: rollerOf(catalog, character, stacks),
    health: kit.maxHealth,
    itemCounts,
    gear: {
      weapon: weapon && { id: weapon.id, name: weapon.name, bonus: weapon.bonus },
      armor: armor && { id: armor.id, name: armor.name, bonus: armor.bonus },
    },
    owned: stacks.flatMap(({ item }) => (item.use ? [] : item.id)),
    finds: [],
    parcels: [],
    missedTurns: 0,
    deeds: {},
    ending: null,
    hasLeft: false,
    reward: null,
  };
}
