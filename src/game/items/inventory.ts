import { and, asc, eq, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { given, givenFor, prepared, together } from '../../db/prepared.js';
import { inventory } from '../../db/schema/index.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import { hasRoomFor, type Item, type Stack, sellingPrice } from '../../engine/character/items.js';
import type { Find } from '../../engine/matches/reward.js';
import { placeOf } from '../../engine/shop/bag.js';
import { changeGold } from '../books.js';
import { findCharacter, updateCharacter } from '../characters/store.js';
import type { Game } from '../game.js';

const inventoryOf = prepared((db) =>
  db
    .select()
    .from(inventory)
    .where(eq(inventory.characterId, given('characterId')))
    .orderBy(asc(inventory.itemId)),
);
const addOne = prepared((db) =>
  db
    .insert(inventory)
    .values({ ...givenFor(inventory, 'characterId', 'itemId'), count: 1 })
    .onConflictDoUpdate({
      target: [inventory.characterId, inventory.itemId],
      set: { count: sql`${inventory.count} + 1` },
    }),
);

/** What a character owns, equipped or not. Items whose pack has been taken away are kept, but not listed. */
export async function stacksOf(db: Database, catalog: Catalog, characterId: number): Promise<Stack[]> {
  const rows = await inventoryOf(db, { characterId });
  return rows.flatMap(({ itemId, count }) => {
    const item = findById(catalog.items, itemId);
    return item ? { item, count } : [];
  });
}

/**
 * Gives an item to a character whose player is locked. A title is worn at once, and gear is equipped when that hand
 * is empty. With no room for it, it is sold on the spot, and the result says so.
 */
export async function giveItem(tx: Transaction, game: Game, characterId: number, item: Item): Promise<Find> {
  const { id, name, emoji, rarity, kind, bonus, title } = item;
  const shown = { id, name, emoji, rarity, kind, bonus, title };
  const [character, stacks] = await together([findCharacter(tx, characterId), stacksOf(tx, game.catalog, characterId)]);
  if (!character) throw new RangeError(`No character ${characterId}`);
  const titled = title && !character.titles.includes(title) ? { title, titles: [...character.titles, title] } : {};

  if (!hasRoomFor(stacks, item)) {
    const soldFor = sellingPrice(item);
    await together([
      changeGold(tx, game, { characterId, amount: soldFor, reason: 'overflow-sale' }),
      updateCharacter(tx, characterId, titled),
    ]);
    return { item: shown, fate: 'sold', soldFor };
  }
  const place = placeOf(item);
  const isEquipped = place !== null && character[place] === null;
  await together([
    addOne(tx, { characterId, itemId: id }),
    updateCharacter(tx, characterId, { ...titled, ...(isEquipped ? { [place]: id } : {}) }),
  ]);
  return { item: shown, fate: isEquipped ? 'equipped' : 'kept' };
}

/** Takes one from a character whose player is locked, unequipping the last. Returns whether there was one. */
export async function takeItem(tx: Transaction, characterId: number, itemId: string): Promise<boolean> {
  const stack = and(eq(inventory.characterId, characterId), eq(inventory.itemId, itemId));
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
export async function spendItem(tx: Transaction, { characterId, itemId, left }: Spent): Promise<void> {
  const owned = (await inventoryOf(tx, { characterId })).find((row) => row.itemId === itemId);
  if (owned && owned.count > left) await takeItem(tx, characterId, itemId);
}
