import { MAX_CUSTOM_FIGURE } from '../../engine/character/dial.js';
import { heroKit } from '../../engine/character/hero.js';
import { tableHit } from '../../engine/character/table-play.js';
import type { Caller, Game } from '../game.js';
import { requireShown } from './shown.js';
import { type StoredCharacter, updateCharacter, withCharacter } from './store.js';

/** The hardest blow that a custom character can deal at the table. */
export const MAX_TABLE_HIT = MAX_CUSTOM_FIGURE * MAX_CUSTOM_FIGURE * 2;

export function takeTableHit(game: Game, caller: Caller, amount: number) {
  return withCharacter(game, caller, async (tx, character) => {
    const kit = heroKit(game.catalog, character);
    const damage = tableHit(kit, amount);
    const tableDamage = Math.min(kit.maxHealth, character.tableDamage + damage);
    return { damage, character: await updateCharacter(tx, character.id, { tableDamage }) };
  });
}

export function restAtTable(game: Game, caller: Caller, shownId: number | null): Promise<StoredCharacter> {
  return withCharacter(game, caller, (tx, character) => {
    requireShown(character, shownId);
    return updateCharacter(tx, character.id, { tableDamage: 0 });
  });
}
