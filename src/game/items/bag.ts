import type { Database } from '../../db/database.js';
import { statsOf } from '../../engine/character/hero.js';
import type { Item, Stack } from '../../engine/character/items.js';
import {
  type Bag,
  type BagChange,
  countOf,
  healingOf,
  type ItemDeed,
  isEquipped,
  placeOf,
} from '../../engine/shop/bag.js';
import { msg, series } from '../../language/message.js';
import { meaningsOf, resolveName, whollyNamed } from '../../language/search.js';
import { activeAccount } from '../characters/account.js';
import type { Locked } from '../characters/lock.js';
import { type Seen, updateCharacter, withCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { requireNoOpenMatch } from '../matches/seats.js';
import { MissingItem, quoted, Refusal, requireBetween } from '../refusal.js';
import { takeItem } from './inventory.js';

const MAX_NAMED = 5;

export async function bagOf(game: Game, playerId: string, db: Database = game.db): Promise<Bag> {
  const { character, stacks, isInMatch } = await activeAccount(game, playerId, db);
  return { character, stacks, isInMatch };
}

/** The item that an id or a whole name stands for, owned or not, or else the one owned that a part of a name fits. */
export function itemNamed({ catalog }: Game, { character, stacks }: Bag, typed: string): Item {
  const owned = stacks.map(({ item }) => item);
  // A whole name is never taken for part of another: "Health Potion" must not spend a Greater Health Potion.
  const whole = whollyNamed(catalog.items, typed);
  const near = whole.length > 0 ? whole.filter((item) => owned.includes(item)) : meaningsOf(owned, typed);
  if (near.length > 1) {
    const key = near.length > MAX_NAMED ? 'item-unclear.many' : 'item-unclear';
    throw new Refusal(msg(key, { typed: quoted(typed), items: series(near.slice(0, MAX_NAMED)) }), 'inventory');
  }
  const item = near[0] ?? whole[0];
  if (!item) throw new MissingItem(character.name, resolveName(catalog.items, typed) ?? typed);
  return item;
}

export function stackNamed(game: Game, bag: Bag, typed: string): Stack {
  const item = itemNamed(game, bag, typed);
  const count = countOf(bag.stacks, item);
  if (count === 0) throw new MissingItem(bag.character.name, item);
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
        throw new Refusal(msg('item-already-equipped', { name: character.name, item }), 'inventory');
      }
      await updateCharacter(tx, character.id, { [place]: item.id });
      return { kind: 'equipped', item };
    }
    if (!item.use)
      throw new Refusal(msg(item.dice ? 'item-works-carried' : 'item-is-keepsake', { item }), 'challenge', 'inventory');
    await requireNoOpenMatch(tx, caller.userId, msg('in-match.use', { item }));
    const stats = statsOf(game.catalog, character);
    const healing = healingOf(item, stats);
    if (healing === 0) throw new Refusal(msg('item-for-fights', { item }), 'fight');
    const damage = Math.min(character.tableDamage, stats.health);
    if (damage === 0) {
      throw new Refusal(msg('item-not-needed', { name: character.name, item }), 'fight', 'inventory');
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
    if (!place || !isEquipped(bag.character, item)) throw new Refusal(msg('item-not-equipped', { item }), 'inventory');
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
  requireBetween(msg('item-count', { item }), count, 1, held);
  for (let taken = 0; taken < count; taken++) await takeItem(tx, bag.character.id, item.id);
  return item;
}
