import { SHOP } from '../../controls/items.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Stack, sellingPrice } from '../../engine/character/items.js';
import { type Bag, type BagChange, inBagOrder, isEquipped } from '../../engine/shop/bag.js';
import { nameOf, t } from '../../language/say.js';
import { screenAbout } from '../character/pinned.js';
import { nextSteps } from '../next-steps.js';
import { button, buttons, menu, pageButtons, pageOf, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, lines, plain } from '../text.js';
import { deedText } from './deed.js';
import { lotsOf, partingWarnings } from './inventory.js';
import { heldNow, itemName, itemSummary, purseLine } from './item.js';

export function sellingScreen(catalog: Catalog, bag: Bag, wanted: number, change?: BagChange): Screen {
  const { character, stacks } = bag;
  const characterId = character.id;
  // What is equipped comes last, out of the way of a slip of the thumb.
  const sorted = inBagOrder(stacks, character).sort(
    (a, b) => Number(isEquipped(character, a.item)) - Number(isEquipped(character, b.item)),
  );
  const page = pageOf(sorted, wanted);
  const choices = page.entries.map(({ item, count }) => ({
    label: t('selling.choice', { item, count, gold: sellingPrice(item) }),
    value: item.id,
    emoji: item.emoji,
    description: dotted(isEquipped(character, item) && t('selling.equipped'), itemSummary(catalog, item)),
  }));
  const description = lines(
    change && `${deedText(catalog, change)}\n`,
    `${purseLine(bag)}\n`,
    t(stacks.length > 0 ? 'selling' : 'selling.empty'),
  );
  return screenAbout(
    character,
    { title: `${EMOJI.gold} ${t('selling.title')}`, description },
    menu(SHOP.quote({ characterId }), t('selling.menu'), choices),
    buttons(...pageButtons(page, (index) => SHOP.selling({ page: index, characterId }))),
    nextSteps('shop', 'inventory', 'home'),
  );
}

export function quoteScreen(bag: Bag, stack: Stack): Screen {
  const { item } = stack;
  const each = sellingPrice(item);
  const description = lines(
    t('sale', { item: itemName(item, stack.count), gold: each }),
    ...partingWarnings(bag, stack),
  );
  const sales = lotsOf(stack).map(({ lot, count }) =>
    button(t('sale.confirm', { lot, count, gold: each * count }), SHOP.sell({ ...heldNow(bag, item), count }), {
      style: 'danger',
    }),
  );
  return screen(
    { title: t('sale.title', { item: plain(nameOf(item)) }), description },
    buttons(...sales, button(t('bag-button.keep'), SHOP.selling({ page: 0, characterId: bag.character.id }))),
  );
}
