import { MAX_STACK_SIZE, MAX_STACKS, sellingPrice } from '../../engine/character/items.js';
import { dayNumberOf } from '../../engine/days.js';
import { type Bag, type BagChange, countOf } from '../../engine/shop/bag.js';
import { type Shop, shopOn, type Ware } from '../../engine/shop/stock.js';
import { msg } from '../../language/message.js';
import { changeGold } from '../books.js';
import type { Seen } from '../characters/store.js';
import { recordDeeds } from '../deeds.js';
import type { Caller, Game } from '../game.js';
import { requireNoOpenMatch } from '../matches/seats.js';
import { Refusal, requireBetween } from '../refusal.js';
import { changeBag, type Lot, takeLot } from './bag.js';
import { giveItem } from './inventory.js';

export function shopFor(game: Game, { character }: Bag): Shop {
  return shopOn(game.catalog, dayNumberOf(game.now()), character.level);
}

export function wareIn(shop: Shop, itemId: string): Ware {
  const ware = shop.wares.find(({ item }) => item.id === itemId);
  if (!ware) throw new Refusal(msg('ware-gone'), 'shop');
  return ware;
}

/** `priceEach` is what the button showed: nobody pays a price that they have not seen. */
export function buyItems(game: Game, caller: Caller, lot: Lot & { priceEach: number }, seen: Seen): Promise<BagChange> {
  const count = requireBetween(msg('ware-count'), lot.count, 1, MAX_STACK_SIZE);
  return changeBag(game, caller, seen, async (tx, bag) => {
    const { character, stacks } = bag;
    const { item, price } = wareIn(shopFor(game, bag), lot.itemId);
    if (price !== lot.priceEach) throw new Refusal(msg('ware-repriced', { item, gold: price }), 'shop');
    const held = countOf(stacks, item);
    if (!item.use && held + count > 1) {
      throw new Refusal(msg('ware-needless', { item }), 'shop');
    }
    if (held + count > MAX_STACK_SIZE) {
      throw new Refusal(msg('ware-stack-full', { max: MAX_STACK_SIZE, held }), 'shop');
    }
    if (held === 0 && stacks.length >= MAX_STACKS) {
      throw new Refusal(msg('ware-bag-full', { max: MAX_STACKS }), 'inventory');
    }
    const gold = price * count;
    if (gold > character.gold) {
      throw new Refusal(msg('ware-too-dear', { gold, name: character.name, purse: character.gold }), 'fight', 'shop');
    }
    await changeGold(tx, game, { characterId: character.id, amount: -gold, reason: 'purchase' });
    for (let given = 0; given < count; given++) await giveItem(tx, game, character.id, item);
    const achievements = await recordDeeds(
      tx,
      game,
      { ...character, playerId: caller.userId },
      { 'items-bought': count },
    );
    return { kind: 'bought', item, count, gold, achievements };
  });
}

export function sellItems(game: Game, caller: Caller, lot: Lot, seen: Seen): Promise<BagChange> {
  return changeBag(game, caller, seen, async (tx, bag) => {
    await requireNoOpenMatch(tx, caller.userId, msg('in-match.sell'));
    const item = await takeLot(tx, game, bag, lot);
    const gold = sellingPrice(item) * lot.count;
    await changeGold(tx, game, { characterId: bag.character.id, amount: gold, reason: 'sale' });
    return { kind: 'sold', item, count: lot.count, gold };
  });
}
