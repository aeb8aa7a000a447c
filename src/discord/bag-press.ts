import type { Stack } from '../engine/character/items.js';
import type { Bag } from '../engine/shop/bag.js';
import { requireShown } from '../game/characters/shown.js';
import { bagOf, stackNamed } from '../game/items/bag.js';
import type { Press, Request } from './request.js';

/** The active character's bag, provided that it is the one that the screen showed. */
export async function shownBag({ game, user }: Request, characterId: number | null): Promise<Bag> {
  const bag = await bagOf(game, user.id);
  requireShown(bag.character, characterId);
  return bag;
}

/** The stack that was picked from a menu, or that a button names. */
export async function pickedStack(
  press: Press,
  { itemId, characterId }: { itemId: string | null; characterId: number | null },
): Promise<{ bag: Bag; stack: Stack }> {
  const bag = await shownBag(press, characterId);
  return { bag, stack: stackNamed(press.game, bag, press.value ?? itemId ?? '') };
}
