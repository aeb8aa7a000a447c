import { COLLECTION } from '../../controls/growth.js';
import type { Catalog } from '../../engine/catalog.js';
import { ITEM_KINDS, type Item, type ItemKind } from '../../engine/character/items.js';
import { type Deeds, isEarned } from '../../engine/goals/achievements.js';
import { t } from '../../language/say.js';
import { nextSteps, stepButton } from '../next-steps.js';
import { button, buttons, pageButtons, pageOf, type Screen, screen } from '../screen.js';
import { bar, lines } from '../text.js';
import { itemGrade, itemName, itemNote } from './item.js';

const PAGE_SIZE = 10;

interface Collector {
  deeds: Deeds;
  bestiary: Record<string, number>;
}

/** What can be found, and whatever the player owned before it was retired. */
function shelfOf(catalog: Catalog, found: Set<string>, kind: ItemKind): Item[] {
  return catalog.items
    .filter((item) => item.kind === kind && (!item.unlisted || found.has(item.id) || isReward(catalog, item)))
    .sort((a, b) => a.level - b.level);
}

function isReward({ challenges }: Catalog, { id }: Item): boolean {
  return challenges.some(({ item }) => item === id);
}

export function collectionScreen(catalog: Catalog, { deeds, bestiary }: Collector, found: Set<string>): Screen {
  const tally = <T>(name: string, all: T[], isHeld: (one: T) => boolean) => {
    const count = all.filter(isHeld).length;
    return `**${t('collection.tally', { name, count, total: all.length })}**\n${bar(count, all.length)}`;
  };
  const defeats = new Map(Object.entries(bestiary));
  return screen(
    {
      title: `🗃️ ${t('collection.title')}`,
      description: lines(
        `${t('collection')}\n`,
        ...ITEM_KINDS.map((kind) =>
          tally(t(`shelf.${kind}`), shelfOf(catalog, found, kind), ({ id }) => found.has(id)),
        ),
        tally(t('collection.monsters'), catalog.monsters, ({ id }) => Boolean(defeats.get(id))),
        tally(t('step.achievements'), catalog.achievements, (goal) => isEarned(goal, deeds)),
      ),
    },
    buttons(...ITEM_KINDS.map((kind) => button(t(`shelf.${kind}`), COLLECTION.shelf({ kind }), { style: 'primary' }))),
    buttons(stepButton('bestiary'), stepButton('achievements'), stepButton('home')),
  );
}

export function shelfScreen(catalog: Catalog, found: Set<string>, kind: ItemKind, wanted: number): Screen {
  const shelf = shelfOf(catalog, found, kind);
  const page = pageOf(shelf, wanted, PAGE_SIZE);
  const count = shelf.filter(({ id }) => found.has(id)).length;
  const entries = page.entries.map((item) =>
    found.has(item.id)
      ? lines(itemName(item), itemNote(catalog, item))
      : lines(`❔ ${itemGrade(item)}`, `-# ${hintFor(item)}`),
  );
  return screen(
    {
      title: `🗃️ ${t('collection.tally', { name: t(`shelf.${kind}`), count, total: shelf.length })}`,
      description: lines(...entries),
    },
    buttons(...pageButtons(page, (index) => COLLECTION.shelf({ kind, page: index }))),
    nextSteps('collection', 'home'),
  );
}

function hintFor({ unlisted, title, price }: Item): string {
  if (unlisted) return t('collection-hint.reward');
  return t(title || price === 0 ? 'collection-hint.found' : 'collection-hint.sold');
}
