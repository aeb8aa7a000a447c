import { forksOf } from '../../engine/character/upgrades.js';
import { msg } from '../../language/message.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { requireShown } from './shown.js';
import { type StoredCharacter, updateCharacter, withCharacter } from './store.js';

export interface UpgradeChoice {
  characterId: number;
  level: number;
  /** `null` for neither. */
  upgradeId: string | null;
}

/** It is free, and counts from the next match. */
export function chooseUpgrade(game: Game, caller: Caller, choice: UpgradeChoice): Promise<StoredCharacter> {
  const { characterId, level, upgradeId } = choice;
  return withCharacter(game, caller, (tx, character) => {
    requireShown(character, characterId);
    const fork = forksOf(game.catalog, character).find((one) => one.level === level);
    const offered = fork?.options.map(({ id }) => id) ?? [];
    if (!fork || (upgradeId !== null && !offered.includes(upgradeId)))
      throw new Refusal(msg('upgrade-gone'), 'upgrades');
    if (level > character.level) throw new Refusal(msg('upgrade-locked', { level }), 'fight');
    const others = character.upgrades.filter((id) => !offered.includes(id));
    return updateCharacter(tx, character.id, { upgrades: upgradeId === null ? others : [...others, upgradeId] });
  });
}
