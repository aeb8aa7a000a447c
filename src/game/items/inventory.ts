import { and, eq, sql } from 'drizzle-orm';
import { givenFor } from '../../db/prepared.js';
import { collected, inventory } from '../../db/schema/index.js';
import { statement, writeAll } from '../../db/writes.js';
import { hasRoomFor, type Item, sellingPrice } from '../../engine/character/items.js';
import { titleFound } from '../../engine/character/titles.js';
import type { Find } from '../../engine/matches/reward.js';
import { placeOf } from '../../engine/shop/bag.js';
import { addGold } from '../books.js';
import { type Claimed, Claims } from '../characters/claims.js';
import { type Locked, requireHeld } from '../characters/lock.js';
import { findCharacter, updateCharacter } from '../characters/store.js';
import type { Game } from '../game.js';

const stackOf = (characterId: number, itemId: string) =>
  and(eq(inventory.characterId, characterId), eq(inventory.itemId, itemId));
const addOne = statement((db) =>
  db
    .insert(inventory)
    .values({ ...givenFor(inventory, 'characterId', 'itemId'), count: 1 })
    .onConflictDoUpdate({
      target: [inventory.characterId, inventory.itemId],
      set: { count: sql`${inventory.count} + 1` },
    }),
);
const collect = statement((db) =>
  db
    .insert(collected)
    .values(givenFor(collected, 'playerId', 'itemId'))
    .onConflictDoNothing(),
);

/**
 * Adds an item to an account. A title is worn at once, and gear is equipped when that hand is empty. With no room for
 * it, it is sold on the spot, and the result says so.
 */
export function stow(game: Game, account: Claimed, item: Item): Find {
  const { character, stacks } = account;
  const { id, name, emoji, rarity, kind, bonus, title } = item;
  const shown = { id, name, emoji, rarity, kind, bonus, title };
  Object.assign(character, titleFound(character, item));
  const held = stacks.find((stack) => stack.item.id === id);
  if (!held && !character.custom) account.writes.push(collect.with({ playerId: character.playerId, itemId: id }));
  if (!hasRoomFor(stacks, item)) {
    const soldFor = sellingPrice(item);
    addGold(game, account, { amount: soldFor, reason: 'overflow-sale' });
    return { item: shown, fate: 'sold', soldFor };
  }
  if (held) held.count++;
  else stacks.push({ item, count: 1 });
  account.writes.push(addOne.with({ characterId: character.id, itemId: id }));
  const place = placeOf(item);
  if (place === null || character[place] !== null) return { item: shown, fate: 'kept' };
  character[place] = id;
  return { item: shown, fate: 'equipped' };
}

export async function giveItem(tx: Locked, game: Game, characterId: number, item: Item): Promise<Find> {
  const claims = new Claims(tx, game.catalog);
  const account = await claims.accountOf(characterId);
  if (!account) throw new RangeError(`No character ${characterId}`);
  requireHeld(tx, account.player.id);
  const find = stow(game, account, item);
  await writeAll(tx, claims.writes());
  return find;
}

/** Takes one, unequipping the last. Returns whether there was one. */
export async function takeItem(tx: Locked, characterId: number, itemId: string): Promise<boolean> {
  const stack = stackOf(characterId, itemId);
  const [held] = await tx.select().from(inventory).where(stack);
  if (!held) return false;
  if (held.count > 1) {
    await tx
      .update(inventory)
      .set({ count: held.count - 1 })
      .where(stack);
    await updateCharacter(tx, characterId);
    return true;
  }
  await tx.delete(inventory).where(stack);
  const character = await findCharacter(tx, characterId);
  await updateCharacter(tx, characterId, {
    ...(character?.weaponId === itemId ? { weaponId: null } : {}),
    ...(character?.armorId === itemId ? { armorId: null } : {}),
  });
  return true;
}

/** An item that was used in a match, and how many more of it the character carries there. */
export interface Spent {
  characterId: number;
  itemId: string;
  left: number;
}

/** A quest can lend an item for the run. Those are used up first, so that the character keeps its own. */
export async function spendItem(tx: Locked, { characterId, itemId, left }: Spent): Promise<void> {
  const [owned] = await tx.select().from(inventory).where(stackOf(characterId, itemId));
  if (owned && owned.count > left) await takeItem(tx, characterId, itemId);
}
