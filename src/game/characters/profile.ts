import type { Character } from '../../engine/character/hero.js';
import type { Deeds } from '../../engine/goals/achievements.js';
import type { Game } from '../game.js';
import { activeCharacter, findPlayer } from './store.js';
import { titlesOf } from './training.js';

export interface Profile {
  character: Character & { version: number };
  deeds: Deeds;
  bestiary: Record<string, number>;
  titles: string[];
}

/** A player's active character, with what the player has done across all of them. */
export async function profileOf(game: Game, playerId: string): Promise<Profile> {
  const [character, player] = await Promise.all([activeCharacter(game, playerId), findPlayer(game.db, playerId)]);
  const titles = titlesOf(game.catalog, player, character);
  return { character, deeds: player?.deeds ?? {}, bestiary: player?.bestiary ?? {}, titles };
}
