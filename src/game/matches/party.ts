import type { Stack } from '../../engine/character/items.js';
import type { StoredCharacter } from '../characters/store.js';

/** A character as it sets out. */
export interface PartyMember {
  seat: number;
  character: StoredCharacter;
  stacks: Stack[];
}

/** A party fights at the level of its most seasoned member; the others are raised to it for the match. */
export function partyLevel(party: PartyMember[]): number {
  return Math.max(...party.map(({ character }) => character.level));
}
