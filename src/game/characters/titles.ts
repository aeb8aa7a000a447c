import { titlesHeld } from '../../engine/character/titles.js';
import { msg } from '../../language/message.js';
import { titleInEnglish, titleText } from '../../language/titles.js';
import type { Caller, Game } from '../game.js';
import { quoted, Refusal } from '../refusal.js';
import { requireShown } from './shown.js';
import { findPlayer, type StoredCharacter, updateCharacter, withCharacter } from './store.js';

/** `wanted` is a title's id, or its English words as a menu from release 0.1.0 sends them. */
export function wearTitle(
  game: Game,
  caller: Caller,
  wanted: string | null,
  shownId: number | null,
): Promise<StoredCharacter> {
  const { catalog } = game;
  return withCharacter(game, caller, async (tx, character) => {
    requireShown(character, shownId);
    const held = titlesHeld(catalog, (await findPlayer(tx, caller.userId))?.deeds ?? {}, character);
    const title = held.find((id) => id === wanted || titleInEnglish(catalog, id) === wanted) ?? null;
    if (wanted !== null && title === null) {
      const words = quoted(titleText(catalog, wanted) ?? wanted);
      throw new Refusal(msg('title-not-earned', { name: character.name, title: words }), 'achievements');
    }
    return updateCharacter(tx, character.id, { title });
  });
}
