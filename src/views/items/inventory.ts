import type { Catalog } from '../../engine/catalog.js';
import { statsOf } from '../../engine/character/hero.js';
import { type Item, MAX_STACKS, type Stack, sellingPrice } from '../../engine/character/items.js';
import { type Bag, type BagChange, healingOf, inBagOrder, isEquipped, placeOf } from '../../engine/shop/bag.js';
import { stepButton } from '../next-steps.js';
import { button, buttons, controlId, menu, pageButtons, pageOf, type Screen, screen } from '../screen.js';
import { count, cut, lines, plain } from '../text.js';
import { deedText } from './deed.js';
import { goldText, itemCard, itemName, itemSummary, purseLine } from './item.js';

/** As many as a phone shows without scrolling. */
const PAGE_SIZE = 10;
const SUMMARY_LENGTH = 90;

/** A control that changes the bag. It carries the character's version, so it works once. */
export function bagControl(
  command: string,
  control: string,
  { character }: Bag,
  item: Item,
  ...figures: number[]
): string {
  return controlId(command, control, character.id, character.version, item.id, ...figures);
}

export function inventoryScreen(catalog: Catalog, bag: Bag, wanted: number, news?: string): Screen {
  const { character, stacks } = bag;
  const page = pageOf(inBagOrder(stacks, character), wanted, PAGE_SIZE);
  const entries = page.entries.map(({ item, count: held }) =>
    lines(
      `${itemName(item, held)}${isEquipped(character, item) ? ' (equipped)' : ''}`,
      `-# ${plain(cut(itemSummary(catalog, item), SUMMARY_LENGTH))}`,
    ),
  );
  const choices = page.entries.map(({ item }) => ({
    label: item.name,
    value: item.id,
    emoji: item.emoji,
    description: itemSummary(catalog, item),
  }));
  return screen(
    {
      title: `🎒 ${plain(character.name)}'s inventory`,
      description: lines(
        news && `${news}\n`,
        `${purseLine(bag)}\n`,
        ...(entries.length > 0 ? entries : ['The bag is empty. Every victory brings a prize, and gold for the shop.']),
      ),
      footer: `${count(stacks.length, 'kind')} of item, with room for ${MAX_STACKS}`,
    },
    menu(controlId('inventory', 'item'), 'Look at, equip, use or drop…', choices),
    buttons(...pageButtons(page, (index) => controlId('inventory', 'open', index))),
    buttons(stepButton(bag.isInMatch ? 'board' : 'fight', 'primary'), stepButton('shop'), stepButton('home')),
  );
}

export function changedInventoryScreen(catalog: Catalog, change: BagChange): Screen {
  return inventoryScreen(catalog, change.bag, pageWith(change.bag, change.deed.item), deedText(catalog, change));
}

export function stackScreen(catalog: Catalog, bag: Bag, { item, count: held }: Stack): Screen {
  const { character, isInMatch } = bag;
  const isWorn = isEquipped(character, item);
  const wouldHeal = character.tableDamage > 0 && healingOf(item, statsOf(catalog, character)) > 0;
  const use = (label: string) => button(label, bagControl('inventory', 'use', bag, item), { style: 'primary' });
  const footer = lines(
    `You have ${held}${isWorn ? ', equipped' : ''}. A merchant pays ${goldText(sellingPrice(item))} for one.`,
    item.use && 'In a fight, use it from the board or with /use. It takes your turn.',
    isInMatch && 'Nothing can be sold or dropped during a match.',
  );
  return screen(
    { ...itemCard(catalog, bag, item), footer },
    buttons(
      placeOf(item) && (isWorn ? button('Unequip', bagControl('inventory', 'unequip', bag, item)) : use('Equip')),
      !placeOf(item) && wouldHeal && !isInMatch && use('Use'),
      button('Sell', controlId('shop', 'quote', item.id), { disabled: isInMatch }),
      button('Drop', controlId('inventory', 'ask-drop', item.id), { disabled: isInMatch }),
      button('Back', controlId('inventory', 'open', pageWith(bag, item)), { emoji: '🎒' }),
    ),
  );
}

export function dropScreen(bag: Bag, stack: Stack): Screen {
  const { item } = stack;
  const description = lines(
    `You have ${itemName(item, stack.count)}. What is dropped is gone for good.`,
    sellingPrice(item) > 0 && `A merchant would pay ${goldText(sellingPrice(item))} for one.`,
    ...partingWarnings(bag, stack),
  );
  const drops = lotsOf(stack).map(({ label, size }) =>
    button(`Drop ${label}`, bagControl('inventory', 'drop', bag, item, size), { style: 'danger' }),
  );
  return screen(
    { title: `Drop ${plain(item.name)}?`, description, color: 'red' },
    buttons(...drops, button('Keep', controlId('inventory', 'item', item.id))),
  );
}

/** The amounts that one might part with: one, the spares of what is only needed once, or all. */
export function lotsOf({ item, count: held }: Stack): { label: string; size: number }[] {
  if (held === 1) return [{ label: 'it', size: 1 }];
  const spares = !item.use && held > 2 ? [{ label: `${held - 1} spares`, size: held - 1 }] : [];
  return [{ label: 'one', size: 1 }, ...spares, { label: `all ${held}`, size: held }];
}

export function partingWarnings({ character }: Bag, { item, count: held }: Stack): string[] {
  return [
    isEquipped(character, item) && (held === 1 ? 'You have it equipped.' : 'You have one of them equipped.'),
    item.unlisted && 'No merchant stocks it.',
    item.title && 'You keep its title.',
  ].flatMap((warning) => warning || []);
}

function pageWith({ character, stacks }: Bag, item: Item): number {
  const position = inBagOrder(stacks, character).findIndex((stack) => stack.item.id === item.id);
  return Math.floor(Math.max(0, position) / PAGE_SIZE);
}
