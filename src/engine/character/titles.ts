import type { Catalog } from '../catalog.js';
import { type Deeds, isEarned } from '../goals/achievements.js';
import type { Item } from './items.js';

/** A title is stored as the id of what gave it: `item:undertow`, `achievement:first-blood`, or this. */
export const CHAMPION_TITLE = 'tournament:champion';

export const itemTitle = ({ id }: { id: string }) => `item:${id}`;
export const achievementTitle = ({ id }: { id: string }) => `achievement:${id}`;

/** Rows from release 0.1.0 hold the titles of an operator's packs as words, which no migration could know. */
export function isTitleId(stored: string): boolean {
  return /^(item|achievement|tournament):\S+$/.test(stored);
}

interface Titled {
  title: string | null;
  titles: string[];
}

/** What finding an item changes: a title that is new to the character is worn at once. */
export function titleFound({ titles }: Titled, item: Item): Partial<Titled> {
  const title = itemTitle(item);
  if (!item.title || titles.includes(title) || titles.includes(item.title)) return {};
  return { title, titles: [...titles, title] };
}

/** The character's own, then those that its player's achievements give to every character. */
export function titlesHeld({ achievements }: Catalog, deeds: Deeds, { titles }: Pick<Titled, 'titles'>): string[] {
  return [...titles, ...achievements.filter((goal) => isEarned(goal, deeds)).map(achievementTitle)];
}
