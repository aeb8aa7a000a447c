import type { Item } from '../character/items.js';
import type { Achievement } from '../goals/achievements.js';

export interface Find {
  item: Pick<Item, 'id' | 'name' | 'emoji' | 'rarity' | 'kind' | 'bonus' | 'title'>;
  /** With no room for it, it is sold on the spot for `soldFor`. */
  fate: 'kept' | 'equipped' | 'sold';
  soldFor?: number;
}

/** What one character took away from a match. */
export interface Reward {
  name: string;
  experience: number;
  gold: number;
  finds: Find[];
  levelBefore: number;
  /** The character's experience afterwards. */
  totalExperience: number;
  /** Names of the abilities that the new level opened. */
  unlocked: string[];
  achievements: Pick<Achievement, 'name' | 'title'>[];
}
