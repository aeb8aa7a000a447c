import type { Database } from '../../db/database.js';
import type { Catalog } from '../../engine/catalog.js';
import type { Stack } from '../../engine/character/items.js';
import type { StoredCharacter } from '../characters/store.js';
import { stacksOf } from '../items/inventory.js';

/** A character as it sets out. */
export interface PartyMember {
  seat: number;
  character: StoredCharacter;
  stacks: Stack[];
}

export async function partyMember(db: Database, catalog: Catalog, seat: number, character: StoredCharacter) {
  return { seat, character, stacks: await stacksOf(db, catalog, character.id) } satisfies PartyMember;
}

/** A party fights at the level of its most seasoned member; the others are raised to it for the match. */
export function partyLevel(party: PartyMember[]): number {
  return Math.max(...party.map(({ character }) => character.level));
}
