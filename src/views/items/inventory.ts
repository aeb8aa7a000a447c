import { INVENTORY, SHOP } from '../../controls/items.js';
import type { Catalog } from '../../engine/catalog.js';
import { statsOf } from '../../engine/character/hero.js';
import { type Item, MAX_STACKS, type Stack, sellingPrice } from '../../engine/character/items.js';
import { sparesIn } from '../../engine/forge/reforge.js';
import { type Bag, type BagChange, healingOf, inBagOrder, isEquipped, placeOf } from '../../engine/shop/bag.js';
import { nameOf, t } from '../../language/say.js';
import { screenAbout } from '../character/pinned.js';
import { nextSteps } from '../next-steps.js';
import { button, buttons, menu, pageButtons, pageOf, type Screen, screen } from '../screen.js';
import { lines, plain } from '../text.js';
import { deedText } from './deed.js';
import { heldNow, itemCard, itemName, itemNote, itemSummary, purseLine } from './item.js';

/** As many as a phone shows without scrolling. */
const PAGE_SIZE = 10;

export function inventoryScreen(catalog: Catalog, bag: Bag, wanted: number, news?: string): Screen {
  const { character, stacks } = bag;
  const characterId = character.id;
  const page = pageOf(inBagOrder(stacks, character), wanted, PAGE_SIZE);
  const entries = page.entries.map(({ item, count }) => {
    const name = itemName(item, count);
    return lines(isEquipped(character, item) ? t('bag.equipped', { item: name }) : name, itemNote(catalog, item));
  });
  const choices = page.entries.map(({ item }) => ({
    label: nameOf(item),
    value: item.id,
    emoji: item.emoji,
    description: itemSummary(catalog, item),
  }));
  return screenAbout(
    character,
    {
      title: `🎒 ${t('bag.title', { name: plain(character.name) })}`,
      description: lines(news && `${news}\n`, `${purseLine(bag)}\n`, lines(...entries) || t('bag.empty')),
      footer: t('bag.room', { kinds: stacks.length, max: MAX_STACKS }),
    },
    menu(INVENTORY.item({ characterId }), t('bag.menu'), choices),
    buttons(...pageButtons(page, (index) => INVENTORY.open({ page: index, characterId }))),
    nextSteps(bag.isInMatch ? 'board' : 'fight', 'shop', sparesIn(stacks).length > 0 && 'forge', 'home'),
  );
}

export function changedInventoryScreen(catalog: Catalog, change: BagChange): Screen {
  return inventoryScreen(catalog, change.bag, pageWith(change.bag, change.deed.item), deedText(catalog, change));
}

export function stackScreen(catalog: Catalog, bag: Bag, { item, count }: Stack): Screen {
  const { character, isInMatch } = bag;
  const held = heldNow(bag, item);
  const isWorn = isEquipped(character, item);
  const wouldHeal = character.tableDamage > 0 && healingOf(item, statsOf(catalog, character)) > 0;
  const use = (label: string) => button(label, INVENTORY.use(held), { style: 'primary' });
  const footer = lines(
    t(isWorn ? 'bag-stack.equipped' : 'bag-stack', { count, gold: sellingPrice(item) }),
    item.use && t('bag-stack.in-a-fight'),
    isInMatch && t('bag-stack.in-match'),
  );
  return screen(
    { ...itemCard(catalog, bag, item), footer },
    buttons(
      placeOf(item) && (isWorn ? button(t('bag-button.unequip'), INVENTORY.unequip(held)) : use(t('bag-button.equip'))),
      !placeOf(item) && wouldHeal && !isInMatch && use(t('bag-button.use')),
      button(t('bag-button.sell'), SHOP.quote(held), { disabled: isInMatch }),
      button(t('bag-button.drop'), INVENTORY['ask-drop'](held), { disabled: isInMatch }),
      button(t('bag-button.back'), INVENTORY.open({ page: pageWith(bag, item), characterId: character.id }), {
        emoji: '🎒',
      }),
    ),
  );
}

export function dropScreen(bag: Bag, stack: Stack): Screen {
  const { item } = stack;
  const held = heldNow(bag, item);
  const description = lines(
    t('bag-drop', { item: itemName(item, stack.count) }),
    sellingPrice(item) > 0 && t('bag-drop.worth', { gold: sellingPrice(item) }),
    ...partingWarnings(bag, stack),
  );
  const drops = lotsOf(stack).map(({ lot, count }) =>
    button(t('bag-drop.confirm', { lot, count }), INVENTORY.drop({ ...held, count }), { style: 'danger' }),
  );
  return screen(
    { title: t('bag-drop.title', { item: plain(nameOf(item)) }), description, color: 'red' },
    buttons(...drops, button(t('bag-button.keep'), INVENTORY.item(held))),
  );
}

/** The amounts that one might part with: one, the spares of what is only needed once, or all. */
export function lotsOf({ item, count }: Stack): { lot: 'only' | 'single' | 'spares' | 'all'; count: number }[] {
  if (count === 1) return [{ lot: 'only', count }];
  const spares = !item.use && count > 2 ? [{ lot: 'spares' as const, count: count - 1 }] : [];
  return [{ lot: 'single', count: 1 }, ...spares, { lot: 'all', count }];
}

export function partingWarnings({ character }: Bag, { item, count }: Stack): string[] {
  return [
    isEquipped(character, item) && t('parting.equipped', { count }),
    item.unlisted && t('parting.unlisted'),
    item.title && t('parting.title'),
  ].flatMap((warning) => warning || []);
}

function pageWith({ character, stacks }: Bag, item: Item): number {
  const position = inBagOrder(stacks, character).findIndex((stack) => stack.item.id === item.id);
  return Math.floor(Math.max(0, position) / PAGE_SIZE);
}
