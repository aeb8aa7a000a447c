import type { Transaction } from '../db/database.js';
import { together } from '../db/prepared.js';
import type { GoldReason } from '../db/schema/players.js';
import { abilitiesOf } from '../engine/character/hero.js';
import type { Item } from '../engine/character/items.js';
import { progressOf } from '../engine/character/levels.js';
import type { Deeds } from '../engine/goals/achievements.js';
import type { Find, Reward } from '../engine/matches/reward.js';
import { changeGold } from './books.js';
import { type StoredCharacter, updateCharacter } from './characters/store.js';
import { recordDeeds, type Sighting } from './deeds.js';
import type { Game } from './game.js';
import { giveItem } from './items/inventory.js';

export interface Earnings {
  matchId: number;
  reason: GoldReason;
  experience: number;
  gold: number;
  /** Only items of `game.catalog`: a server pack's never reach an inventory. */
  items: Item[];
  enemiesDefeated: number;
  deeds: Deeds;
  sightings: Sighting[];
}

/** Pays one character, whose player must be locked, and says what it came to. */
export async function award(
  tx: Transaction,
  game: Game,
  character: StoredCharacter,
  earned: Earnings,
): Promise<Reward> {
  const { id: characterId, playerId, classId } = character;
  const { experience, gold, enemiesDefeated, matchId, reason } = earned;
  const totalExperience = character.experience + experience;
  const level = Math.max(character.level, progressOf(totalExperience).level);
  const progress = { experience: totalExperience, level, enemiesDefeated: character.enemiesDefeated + enemiesDefeated };
  const deeds = { ...earned.deeds, 'enemies-defeated': enemiesDefeated, level };
  const [finds, achievements] = await together([
    giveItems(tx, game, characterId, earned.items),
    recordDeeds(tx, game, playerId, deeds, earned.sightings),
    (experience > 0 || enemiesDefeated > 0) && updateCharacter(tx, characterId, progress),
    gold > 0 && changeGold(tx, game, { characterId, amount: gold, reason, matchId }),
  ]);
  return {
    name: character.name,
    experience,
    gold,
    finds,
    levelBefore: character.level,
    totalExperience,
    unlocked: abilitiesOf(game.catalog, classId, level).flatMap((known) =>
      known.level > character.level ? known.name : [],
    ),
    achievements: achievements.map(({ name, title }) => ({ name, title })),
  };
}

async function giveItems(tx: Transaction, game: Game, characterId: number, items: Item[]): Promise<Find[]> {
  const finds: Find[] = [];
  for (const item of items) finds.push(await giveItem(tx, game, characterId, item));
  return finds;
}
