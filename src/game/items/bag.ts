import type { Database } from '../../db/database.js';
import { statsOf } from '../../engine/character/hero.js';
import type { Item, Stack } from '../../engine/character/items.js';
import { resolveName, searchKey, searchNames } from '../../engine/character/names.js';
import {
  type Bag,
  type BagChange,
  countOf,
  healingOf,
  type ItemDeed,
  isEquipped,
  placeOf,
} from '../../engine/shop/bag.js';
import { msg } from '../../language/message.js';
import { activeAccount } from '../characters/account.js';
import type { Locked } from '../characters/lock.js';
import { type Seen, updateCharacter, withCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { requireNoOpenMatch } from '../matches/seats.js';
import { MissingItem, quotedText, Refusal, requireBetween } from '../refusal.js';
import { takeItem } from './inventory.js';

const MAX_NAMED = 5;

export async function bagOf(game: Game, playerId: string, db: Database = game.db): Promise<Bag> {
  const { character, stacks, isInMatch } = await activeAccount(game, playerId, db);
  return { character, stacks, isInMatch };
}

/** The item that an id or a whole name stands for, owned or not, or else the one owned that a part of a name fits. */
export function itemNamed({ catalog }: Game, { character, stacks }: Bag, typed: string): Item {
  const key = searchKey(typed);
  // A whole name is never taken for part of another: "Health Potion" must not spend a Greater Health Potion.
  const exact = catalog.items.find(({ id, name }) => id === key || searchKey(name) === key);
  if (exact) return exact;
  const owned = stacks.map(({ item }) => item);
  const near = key === '' ? [] : searchNames(owned, typed);
  if (!near[0]) throw new MissingItem(character.name, resolveName(catalog.items, typed)?.name ?? typed);
  if (near.length === 1) return near[0];
  const names = near.slice(0, MAX_NAMED).map(({ name }) => name);
  const more = near.length > MAX_NAMED ? ' and more' : '';
  throw new Refusal(`${quotedText(typed)} fits ${names.join(', ')}${more}. Give more of the name.`, 'inventory');
}

export function stackNamed(game: Game, bag: Bag, typed: string): Stack {
  const item = itemNamed(game, bag, typed);
  const count = countOf(bag.stacks, item);
  if (count === 0) throw new MissingItem(bag.character.name, item.name);
  return { item, count };
}

/** Changes the caller's bag under their lock, and returns it as it then is. */
export function changeBag(
  game: Game,
  caller: Caller,
  seen: Seen | undefined,
  change: (tx: Locked, bag: Bag) => Promise<ItemDeed>,
): Promise<BagChange> {
  const work = async (tx: Locked) => {
    const deed = await change(tx, await bagOf(game, caller.userId, tx));
    return { deed, bag: await bagOf(game, caller.userId, tx) };
  };
  return withCharacter(game, caller, work, seen);
}

/** Equips gear, or drinks what heals table-play damage. Whatever would be wasted is refused, and kept. */
export function useItem(game: Game, caller: Caller, typed: string, seen?: Seen): Promise<BagChange> {
  return changeBag(game, caller, seen, async (tx, bag) => {
    const { character } = bag;
    const { item } = stackNamed(game, bag, typed);
    const place = placeOf(item);
    if (place) {
      if (isEquipped(character, item)) {
        throw new Refusal(`${character.name} already has ${item.name} equipped, so it works by itself.`, 'inventory');
      }
      await updateCharacter(tx, character.id, { [place]: item.id });
      return { kind: 'equipped', item };
    }
    if (!item.use) throw new Refusal(`${item.name} ${purposeOf(item)}`, 'challenge', 'inventory');
    await requireNoOpenMatch(tx, caller.userId, msg('in-match.use', { item }));
    const stats = statsOf(game.catalog, character);
    const healing = healingOf(item, stats);
    if (healing === 0) throw new Refusal(`${item.name} only works in a fight, so it stays in the bag.`, 'fight');
    const damage = Math.min(character.tableDamage, stats.health);
    if (damage === 0) {
      throw new Refusal(`${character.name} is at full health, so ${item.name} stays in the bag.`, 'fight', 'inventory');
    }
    const amount = Math.min(healing, damage);
    await takeItem(tx, character.id, item.id);
    await updateCharacter(tx, character.id, { tableDamage: damage - amount });
    return { kind: 'healed', item, amount };
  });
}

export function unequipItem(game: Game, caller: Caller, itemId: string, seen: Seen): Promise<BagChange> {
  return changeBag(game, caller, seen, async (tx, bag) => {
    const { item } = stackNamed(game, bag, itemId);
    const place = placeOf(item);
    if (!place || !isEquipped(bag.character, item)) throw new Refusal(`${item.name} is not equipped.`, 'inventory');
    await updateCharacter(tx, bag.character.id, { [place]: null });
    return { kind: 'unequipped', item };
  });
}

export interface Lot {
  itemId: string;
  count: number;
}

export function dropItems(game: Game, caller: Caller, lot: Lot, seen: Seen): Promise<BagChange> {
  return changeBag(game, caller, seen, async (tx, bag) => {
    await requireNoOpenMatch(tx, caller.userId, msg('in-match.drop'));
    return { kind: 'dropped', item: await takeLot(tx, game, bag, lot), count: lot.count };
  });
}

/** Takes all of a lot, or refuses. */
export async function takeLot(tx: Locked, game: Game, bag: Bag, { itemId, count }: Lot): Promise<Item> {
  const { item, count: held } = stackNamed(game, bag, itemId);
  requireBetween(`The number of ${item.name}`, count, 1, held);
  for (let taken = 0; taken < count; taken++) await takeItem(tx, bag.character.id, item.id);
  return item;
}

function purposeOf({ dice }: Item): string {
  return dice
    ? 'works by being carried: its dice join every challenge that they fit.'
    : 'is a keepsake, with no use but to be owned or sold.';
}
