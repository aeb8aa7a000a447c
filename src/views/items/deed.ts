import type { Catalog } from '../../engine/catalog.js';
import { statsOf } from '../../engine/character/hero.js';
import { healthAtTable } from '../../engine/character/table-play.js';
import { type BagChange, isEquipped, placeOf } from '../../engine/shop/bag.js';
import { t } from '../../language/say.js';
import { screenAbout } from '../character/pinned.js';
import { nextSteps } from '../next-steps.js';
import { achievementLine } from '../rewards.js';
import type { Screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import { itemHeading, itemName } from './item.js';

/** What was just done, and what it came to. */
export function deedText(catalog: Catalog, { bag, deed }: BagChange): string {
  const { character, isInMatch } = bag;
  const name = plain(character.name);
  const item = itemName(deed.item, 'count' in deed ? deed.count : 1);
  const later = isInMatch && t('item-done.from-next-match');
  switch (deed.kind) {
    case 'equipped':
    case 'unequipped': {
      const { kind } = deed.item;
      const amount = statsOf(catalog, character)[kind === 'weapon' ? 'attack' : 'armor'];
      return lines(t(`item-done.${deed.kind}`, { name, item, kind, amount }), later);
    }
    case 'healed':
      return lines(
        t('item-done.healed', { name, item, amount: deed.amount }),
        `${EMOJI.health} ${t('hero-health', { name, ...healthAtTable(catalog, character) })}`,
      );
    case 'dropped':
      return t('item-done.dropped', { name, item });
    case 'sold':
      return t('item-done.sold', { item, gold: deed.gold });
    case 'bought':
      return lines(
        t('item-done.bought', { item, gold: deed.gold }),
        placeOf(deed.item) && t(isEquipped(character, deed.item) ? 'item-done.now-equipped' : 'item-done.not-equipped'),
        later,
        ...deed.achievements.map((earned) => achievementLine(earned)),
      );
  }
}

export function usedScreen(catalog: Catalog, change: BagChange): Screen {
  const { character, isInMatch } = change.bag;
  return screenAbout(
    character,
    { title: itemHeading(change.deed.item), description: deedText(catalog, change), color: 'green' },
    nextSteps(isInMatch ? 'board' : 'fight', 'inventory', 'home'),
  );
}
