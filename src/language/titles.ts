import type { Catalog } from '../engine/catalog.js';
import { achievementTitle, CHAMPION_TITLE, isTitleId, itemTitle } from '../engine/character/titles.js';
import { ENGLISH } from './languages.js';
import { inLanguage, t, textOf } from './say.js';

/** Every title of the game in the reader's language, by id. */
export function allTitles({ items, achievements }: Catalog): Map<string, string> {
  const titles = new Map([[CHAMPION_TITLE, t('title-champion')]]);
  for (const item of items) if (item.title) titles.set(itemTitle(item), textOf(item, item.title));
  for (const goal of achievements) titles.set(achievementTitle(goal), textOf(goal, goal.title));
  return titles;
}

/** A stored title in words. One whose pack has been taken away is kept, and has none until it returns. */
export function titleText(catalog: Catalog, stored: string | null): string | null {
  if (stored === null || !isTitleId(stored)) return stored;
  return allTitles(catalog).get(stored) ?? null;
}

/** As exports and the menus of release 0.1.0 give it. */
export function titleInEnglish(catalog: Catalog, stored: string): string {
  return inLanguage(ENGLISH, () => titleText(catalog, stored)) ?? stored;
}

/** A character's name with the title that it wears. Not escaped. */
export function titledName(catalog: Catalog, { name, title }: { name: string; title: string | null }): string {
  const words = titleText(catalog, title);
  return words === null ? name : t('titled-name', { name, title: words });
}
