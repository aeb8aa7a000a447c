import { and, eq, sql } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { givenFor, prepared, type Write } from '../../db/prepared.js';
import { inventory } from '../../db/schema/index.js';
import { writeAll } from '../../db/writes.js';
import { hasRoomFor, type Item, sellingPrice } from '../../engine/character/items.js';
import type { Find } from '../../engine/matches/reward.js';
import { placeOf } from '../../engine/shop/bag.js';
import { goldWrite } from '../books.js';
import { type Account, findAccount } from '../characters/account.js';
import { type Changes, characterWrite, findCharacter, updateCharacter } from '../characters/store.js';
import type { Game } from '../game.js';

const stackOf = (characterId: number, itemId: string) =>
  and(eq(inventory.characterId, characterId), eq(inventory.itemId, itemId));
const addOne = prepared((db) =>
  db
    .insert(inventory)
    .values({ ...givenFor(inventory, 'characterId', 'itemId'), count: 1 })
    .onConflictDoUpdate({
      target: [inventory.characterId, inventory.itemId],
      set: { count: sql`${inventory.count} + 1` },
    }),
);

/** What getting an item comes to: `changes` are still to be made to the character, along with the `writes`. */
interface Stowed {
  find: Find;
  changes: Changes;
  writes: Write[];
}

/**
 * Adds an item to an account. A title is worn at once, and gear is equipped when that hand is empty. With no room for
 * it, it is sold on the spot, and the result says so.
 */
export function stow(game: Game, { character, stacks }: Account, item: Item): Stowed {
  const { id, name, emoji, rarity, kind, bonus, title } = item;
  const shown = { id, name, emoji, rarity, kind, bonus, title };
  const hasRoom = hasRoomFor(stacks, item);
  const place = placeOf(item);
  const isEquipped = hasRoom && place !== null && character[place] === null;
  const changes = {
    ...(title && !character.titles.includes(title) ? { title, titles: [...character.titles, title] } : {}),
    ...(isEquipped ? { [place]: id } : {}),
  };
  Object.assign(character, changes);
  if (!hasRoom) {
    const soldFor = sellingPrice(item);
    const sale = goldWrite(game, character, { amount: soldFor, reason: 'overflow-sale' });
    return { find: { item: shown, fate: 'sold', soldFor }, changes, writes: [sale] };
  }
  const held = stacks.find((stack) => stack.item.id === id);
  if (held) held.count++;
  else stacks.splice(stacks.filter((stack) => stack.item.id < id).length, 0, { item, count: 1 });
  const find: Find = { item: shown, fate: isEquipped ? 'equipped' : 'kept' };
  return { find, changes, writes: [addOne.with({ characterId: character.id, itemId: id })] };
}

/** Gives an item to a character whose player is locked. */
export async function giveItem(tx: Transaction, game: Game, characterId: number, item: Item): Promise<Find> {
  const account = await findAccount(tx, game.catalog, characterId);
  if (!account) throw new RangeError(`No character ${characterId}`);
  const { find, changes, writes } = stow(game, account, item);
  await writeAll(tx, [characterWrite(account.character, changes), ...writes]);
  return find;
}

/** Takes one from a character whose player is locked, unequipping the last. Returns whether there was one. */
export async function takeItem(tx: Transaction, characterId: number, itemId: string): Promise<boolean> {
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
export async function spendItem(tx: Transaction, { characterId, itemId, left }: Spent): Promise<void> {
  const [owned] = await tx.select().from(inventory).where(stackOf(characterId, itemId));
  if (owned && owned.count > left) await takeItem(tx, characterId, itemId);
}
