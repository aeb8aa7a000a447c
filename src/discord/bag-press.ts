import type { Stack } from '../engine/character/items.js';
import type { Bag } from '../engine/shop/bag.js';
import type { Seen } from '../game/characters/store.js';
import { bagOf, type Lot, stackNamed } from '../game/items/bag.js';
import { numberArg, type Press } from './request.js';

/** Reads what `bagControl` wrote. */
export function bagPress(press: Press): Lot & { seen: Seen } {
  const seen = { id: numberArg(press, 0), version: numberArg(press, 1) };
  return { seen, itemId: press.args[2] ?? '', count: numberArg(press, 3) };
}

/** The stack that was picked from a menu, or that a button names. */
export async function pickedStack({ game, user, value, args }: Press): Promise<{ bag: Bag; stack: Stack }> {
  const bag = await bagOf(game, user.id);
  return { bag, stack: stackNamed(game, bag, value ?? args[0] ?? '') };
}
