import { INVENTORY, SHOP } from '../../controls/items.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import type { Npc } from '../../engine/challenge/npc.js';
import { hasRoomFor, MAX_STACK_SIZE } from '../../engine/character/items.js';
import { endOfDayMs } from '../../engine/days.js';
import { type Bag, type BagChange, countOf, isEquipped, placeOf } from '../../engine/shop/bag.js';
import type { Shop, Ware } from '../../engine/shop/stock.js';
import { nameOf, t, textOf } from '../../language/say.js';
import { screenAbout } from '../character/pinned.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, menu, type Screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow, lines, plain } from '../text.js';
import { deedText } from './deed.js';
import { heldNow, itemCard, itemName, itemNote, itemSummary, purseLine } from './item.js';

const BULK_SIZE = 5;

export function shopScreen(catalog: Catalog, bag: Bag, { merchant, wares, day }: Shop, change?: BagChange): Screen {
  const { character, stacks, isInMatch } = bag;
  const characterId = character.id;
  const choices = wares.map(({ item, price }) => ({
    label: t('stall.choice', { item, gold: price }),
    value: item.id,
    emoji: item.emoji,
    description: itemSummary(catalog, item),
  }));
  const opening = change ? deedText(catalog, change) : merchant && welcomeOf(merchant);
  const bought = change?.deed.item;
  const mayEquip = bought && placeOf(bought) && !isEquipped(character, bought);
  const maySell = stacks.length > 0 && !isInMatch;
  return screenAbout(
    character,
    {
      title: merchant
        ? `${merchant.emoji} ${t('stall.title', { merchant: plain(nameOf(merchant)) })}`
        : `🛒 ${t('stall.title-unmanned')}`,
      description: lines(
        opening && `${opening}\n`,
        `${purseLine(bag)}\n`,
        ...wares.map((ware) => wareLines(catalog, bag, ware)),
        `\n${t('stall', { when: fromNow(endOfDayMs(day)) })}`,
      ),
    },
    menu(SHOP.ware({ characterId }), t('stall.menu'), choices),
    buttons(
      mayEquip && button(t('stall.equip', { item: bought }), INVENTORY.use(heldNow(bag, bought)), { style: 'primary' }),
      maySell && button(t('bag-button.sell'), SHOP.selling({ page: 0, characterId }), { emoji: EMOJI.gold }),
      stepButton('inventory'),
      stepButton(isInMatch ? 'board' : 'fight'),
      stepButton('home'),
    ),
  );
}

export function wareScreen(catalog: Catalog, bag: Bag, ware: Ware): Screen {
  const { character } = bag;
  const { item, price } = ware;
  const held = countOf(bag.stacks, item);
  const obstacle = obstacleTo(bag, ware);
  const buy = (count: number) =>
    button(
      t('ware.buy', { count, gold: price * count }),
      SHOP.buy({ ...heldNow(bag, item), count, priceEach: price }),
      {
        style: 'success',
        disabled: obstacle !== null,
      },
    );
  const mayBuyBulk = item.use && character.gold >= price * BULK_SIZE && held + BULK_SIZE <= MAX_STACK_SIZE;
  const card = itemCard(catalog, bag, item);
  const terms = {
    name: price < item.price ? t('ware.bargain', { gold: price, usual: item.price }) : t('ware.price', { gold: price }),
    value: lines(
      `${EMOJI.gold} ${t('ware.purse', { name: plain(character.name), gold: character.gold, held })}`,
      obstacle,
    ),
  };
  return screenAbout(
    character,
    { ...card, fields: [...card.fields, terms] },
    buttons(buy(1), mayBuyBulk && buy(BULK_SIZE), button(t('bag-button.back'), SHOP.open(), { emoji: '🛒' })),
  );
}

function welcomeOf(merchant: Npc): string {
  const text = plain(textOf(merchant, merchant.lines.greeting));
  return lines(`*${plain(textOf(merchant, merchant.description))}*`, t('quoted', { text }));
}

function wareLines(catalog: Catalog, { character, stacks }: Bag, { item, price }: Ware): string {
  const count = countOf(stacks, item);
  const place = placeOf(item);
  const lead = place ? item.bonus - (findById(catalog.items, character[place])?.bonus ?? item.bonus) : 0;
  return lines(
    dotted(
      itemName(item),
      t('hero-gold', { gold: price }),
      lead > 0 && `▲ ${t('stall.better', { lead })}`,
      price < item.price && `🏷️ ${t('stall.bargain', { price: item.price })}`,
      count > 0 && t('stall.held', { count }),
    ),
    itemNote(catalog, item),
  );
}

function obstacleTo({ character, stacks }: Bag, { item, price }: Ware): string | null {
  if (!item.use && countOf(stacks, item) > 0) return t('ware.needless');
  if (!hasRoomFor(stacks, item)) return t('ware.no-room');
  return price > character.gold ? t('ware.short', { gold: price - character.gold }) : null;
}
