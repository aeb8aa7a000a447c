import type { Database } from '../../db/database.js';
import type { Stack } from '../../engine/character/items.js';
import { findAccount } from '../characters/account.js';
import { requirePlayable, type StoredCharacter } from '../characters/store.js';
import type { Game } from '../game.js';

/** A character as it sets out. */
export interface PartyMember {
  seat: number;
  character: StoredCharacter;
  stacks: Stack[];
}

export async function partyFrom(
  db: Database,
  game: Game,
  members: { seat?: number; characterId: number }[],
): Promise<PartyMember[]> {
  const party: PartyMember[] = [];
  for (const { seat = 0, characterId } of members) {
    const account = await findAccount(db, game.catalog, characterId);
    if (account) party.push({ seat, character: requirePlayable(game, account.character), stacks: account.stacks });
  }
  return party;
}

/** A party fights at the level of its most seasoned member; the others are raised to it for the match. */
export function partyLevel(party: PartyMember[]): number {
  return Math.max(...party.map(({ character }) => character.level));
}

export function playersIn(party: PartyMember[]): string[] {
  return party.map(({ character }) => character.playerId);
}
