import type { GoldReason } from '../db/schema/players.js';
import { abilitiesOf } from '../engine/character/hero.js';
import type { Item } from '../engine/character/items.js';
import { progressOf } from '../engine/character/levels.js';
import { openForks } from '../engine/character/upgrades.js';
import type { Deeds } from '../engine/goals/achievements.js';
import type { Reward } from '../engine/matches/reward.js';
import { addGold } from './books.js';
import type { Claimed } from './characters/claims.js';
import { addDeeds, type Sighting } from './deeds.js';
import type { Game } from './game.js';
import { stow } from './items/inventory.js';

export interface Earnings {
  matchId: number | null;
  reason: GoldReason;
  experience: number;
  gold: number;
  /** Only items of `game.catalog`: a server pack's never reach an inventory. */
  items: Item[];
  enemiesDefeated: number;
  deeds: Deeds;
  sightings: Sighting[];
}

/** Pays one character, and says what it came to. */
export function award(game: Game, account: Claimed, earned: Earnings): Reward {
  const { character } = account;
  const { experience, gold, enemiesDefeated, matchId, reason } = earned;
  const levelBefore = character.level;
  character.experience += experience;
  character.enemiesDefeated += enemiesDefeated;
  character.level = Math.max(levelBefore, progressOf(character.experience).level);
  const deeds = { 'enemies-defeated': enemiesDefeated, level: character.level, ...earned.deeds };
  const bountiesBefore = account.player.deeds['bounties-done'];
  const achievements = addDeeds(game, account, deeds, earned.sightings);
  if (gold > 0) addGold(game, account, { amount: gold, reason, matchId });
  return {
    characterId: character.id,
    name: character.name,
    experience,
    gold,
    finds: earned.items.map((item) => stow(game, account, item)),
    levelBefore,
    totalExperience: character.experience,
    unlocked: abilitiesOf(game.catalog, character.classId, character.level).flatMap((known) =>
      known.level > levelBefore ? { id: known.id, name: known.name } : [],
    ),
    ...(character.level > levelBefore &&
      openForks(game.catalog, character).some(({ level }) => level > levelBefore) && { hasNewUpgrade: true }),
    ...(account.player.deeds['bounties-done'] !== bountiesBefore && { hasBounty: true }),
    achievements: achievements.map(({ id, name, title }) => ({ id, name, title })),
  };
}
