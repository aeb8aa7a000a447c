import type { Catalog } from '../../engine/catalog.js';
import { statsOf } from '../../engine/character/hero.js';
import { tableHealth } from '../../engine/character/table-play.js';
import { type BagChange, isEquipped, placeOf } from '../../engine/shop/bag.js';
import { nextSteps } from '../next-steps.js';
import { achievementLine } from '../rewards.js';
import { type Screen, screen } from '../screen.js';
import { EMOJI } from '../style.js';
import { lines, plain } from '../text.js';
import { goldText, itemName } from './item.js';

/** What was just done, and what it came to. */
export function deedText(catalog: Catalog, { bag, deed }: BagChange): string {
  const { character, isInMatch } = bag;
  const name = plain(character.name);
  const item = itemName(deed.item, 'count' in deed ? deed.count : 1);
  const stats = statsOf(catalog, character);
  const later = isInMatch && 'A match under way keeps what you set out with, so this counts from the next.';
  switch (deed.kind) {
    case 'equipped':
    case 'unequipped': {
      const figure = deed.item.kind === 'weapon' ? `Attack is now ${stats.attack}` : `Armor is now ${stats.armor}`;
      return lines(`${name} ${deed.kind === 'equipped' ? 'equips' : 'puts away'} ${item}. ${figure}.`, later);
    }
    case 'healed':
      return lines(
        `${name} uses ${item} and recovers ${deed.amount} health.`,
        `${EMOJI.health} ${name}: ${tableHealth(stats.health, character.tableDamage)}/${stats.health} HP`,
      );
    case 'dropped':
      return `${name} drops ${item}.`;
    case 'sold':
      return `Sold ${item} for ${goldText(deed.gold)}.`;
    case 'bought':
      return lines(
        `Bought ${item} for ${goldText(deed.gold)}.`,
        placeOf(deed.item) && (isEquipped(character, deed.item) ? 'It is now equipped.' : 'It is not equipped yet.'),
        later,
        ...deed.achievements.map(achievementLine),
      );
  }
}

export function usedScreen(catalog: Catalog, change: BagChange): Screen {
  const { item } = change.deed;
  return screen(
    { title: `${item.emoji} ${plain(item.name)}`, description: deedText(catalog, change), color: 'green' },
    nextSteps(change.bag.isInMatch ? 'board' : 'fight', 'inventory', 'home'),
  );
}
