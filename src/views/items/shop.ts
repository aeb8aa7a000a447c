import { type Catalog, findById } from '../../engine/catalog.js';
import { hasRoomFor, MAX_STACK_SIZE, type Stack, sellingPrice } from '../../engine/character/items.js';
import { endOfDayMs } from '../../engine/days.js';
import { type Bag, type BagChange, countOf, inBagOrder, isEquipped, placeOf } from '../../engine/shop/bag.js';
import type { Shop, Ware } from '../../engine/shop/stock.js';
import { stepButton } from '../next-steps.js';
import { type Button, button, buttons, controlId, menu, pageButtons, pageOf, type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { cut, fromNow, lines, plain } from '../text.js';
import { deedText } from './deed.js';
import { bagControl, lotsOf, partingWarnings } from './inventory.js';
import { goldText, itemCard, itemName, itemSummary, purseLine } from './item.js';

const BULK_SIZE = 5;
const SUMMARY_LENGTH = 90;

export function shopScreen(catalog: Catalog, bag: Bag, { merchant, wares, day }: Shop, change?: BagChange): Screen {
  const entries = wares.map(({ item, price }) => {
    const held = countOf(bag.stacks, item);
    const place = placeOf(item);
    const lead = place ? item.bonus - (findById(catalog.items, bag.character[place])?.bonus ?? item.bonus) : 0;
    const notes = [
      goldText(price),
      lead > 0 && `▲ ${lead} over yours`,
      price < item.price && `🏷️ was ${item.price}`,
      held > 0 && `you have ${held}`,
    ];
    return lines(
      [itemName(item), ...notes.filter(Boolean)].join(' · '),
      `-# ${plain(cut(itemSummary(catalog, item), SUMMARY_LENGTH))}`,
    );
  });
  const choices = wares.map(({ item, price }) => ({
    label: `${item.name}: ${goldText(price)}`,
    value: item.id,
    emoji: item.emoji,
    description: itemSummary(catalog, item),
  }));
  const welcome = merchant && `*${plain(merchant.description)}*\n“${plain(merchant.lines.greeting)}”`;
  const opening = change ? deedText(catalog, change) : welcome;
  const bought = change?.deed.item;
  const mayEquip = bought && placeOf(bought) && !isEquipped(bag.character, bought);
  return screen(
    {
      title: merchant ? `${merchant.emoji} ${plain(merchant.name)}'s stall` : '🛒 The market stall',
      description: lines(
        opening && `${opening}\n`,
        `${purseLine(bag)}\n`,
        ...entries,
        `\nNew stock ${fromNow(endOfDayMs(day))}.`,
      ),
    },
    menu(controlId('shop', 'ware'), 'Buy…', choices),
    buttons(
      mayEquip && button(`Equip ${bought.name}`, bagControl('inventory', 'use', bag, bought), { style: 'primary' }),
      bag.stacks.length > 0 && !bag.isInMatch && button('Sell', controlId('shop', 'selling', 0), { emoji: EMOJI.gold }),
      stepButton('inventory'),
      stepButton(bag.isInMatch ? 'board' : 'fight'),
      stepButton('home'),
    ),
  );
}

export function wareScreen(catalog: Catalog, bag: Bag, ware: Ware): Screen {
  const { item, price } = ware;
  const held = countOf(bag.stacks, item);
  const obstacle = obstacleTo(bag, ware);
  const buy = (label: string, size: number): Button =>
    button(`${label} for ${goldText(price * size)}`, bagControl('shop', 'buy', bag, item, size, price), {
      style: 'success',
      disabled: obstacle !== null,
    });
  const mayBuyBulk = item.use && bag.character.gold >= price * BULK_SIZE && held + BULK_SIZE <= MAX_STACK_SIZE;
  const card = itemCard(catalog, bag, item);
  const terms = {
    name: `Price: ${goldText(price)}${price < item.price ? `, down from ${item.price} today` : ''}`,
    value: lines(`${purseLine(bag)}${held > 0 ? ` and ${held} of these` : ''}.`, obstacle),
  };
  return screen(
    { ...card, fields: [...card.fields, terms] },
    buttons(
      buy('Buy', 1),
      mayBuyBulk && buy(`Buy ${BULK_SIZE}`, BULK_SIZE),
      button('Back', controlId('shop', 'open'), { emoji: '🛒' }),
    ),
  );
}

export function sellingScreen(catalog: Catalog, bag: Bag, wanted: number, change?: BagChange): Screen {
  const { character, stacks } = bag;
  // What is equipped comes last, out of the way of a slip of the thumb.
  const sorted = inBagOrder(stacks, character).sort(
    (a, b) => Number(isEquipped(character, a.item)) - Number(isEquipped(character, b.item)),
  );
  const page = pageOf(sorted, wanted);
  const choices = page.entries.map(({ item, count }) => ({
    label: `${item.name}${count > 1 ? ` ×${count}` : ''}: ${goldText(sellingPrice(item))}${count > 1 ? ' each' : ''}`,
    value: item.id,
    emoji: item.emoji,
    description: `${isEquipped(character, item) ? 'Equipped · ' : ''}${itemSummary(catalog, item)}`,
  }));
  const description = lines(
    change && `${deedText(catalog, change)}\n`,
    `${purseLine(bag)}\n`,
    stacks.length > 0 ? 'Pick something to sell. You are asked before it goes.' : 'There is nothing left to sell.',
  );
  return screen(
    { title: `${EMOJI.gold} Selling`, description },
    menu(controlId('shop', 'quote'), 'Sell…', choices),
    buttons(...pageButtons(page, (index) => controlId('shop', 'selling', index))),
    buttons(stepButton('shop', 'primary'), stepButton('inventory'), stepButton('home')),
  );
}

export function quoteScreen(bag: Bag, stack: Stack): Screen {
  const { item } = stack;
  const each = sellingPrice(item);
  const description = lines(
    `You have ${itemName(item, stack.count)}. The merchant pays **${goldText(each)}** for one. A sale is final.`,
    ...partingWarnings(bag, stack),
  );
  const sales = lotsOf(stack).map(({ label, size }) =>
    button(`Sell ${label} for ${goldText(each * size)}`, bagControl('shop', 'sell', bag, item, size), {
      style: 'danger',
    }),
  );
  return screen(
    { title: `Sell ${plain(item.name)}?`, description },
    buttons(...sales, button('Keep', controlId('shop', 'selling', 0))),
  );
}

function obstacleTo({ character, stacks }: Bag, { item, price }: Ware): string | null {
  if (!item.use && countOf(stacks, item) > 0) return 'A second would add nothing.';
  if (!hasRoomFor(stacks, item)) return 'There is no room for it. Sell or drop something first.';
  return price > character.gold ? `That is ${price - character.gold} short. Victories and sales bring gold.` : null;
}
