import type { Ability } from '../character/class.js';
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
  /** Says whose it is where two share a name. The first release did not store it. */
  characterId?: number;
  name: string;
  experience: number;
  gold: number;
  finds: Find[];
  levelBefore: number;
  /** The character's experience afterwards. */
  totalExperience: number;
  /** The abilities that the new level opened. */
  unlocked: Pick<Ability, 'id' | 'name'>[];
  /** Left out unless the new level opened a choice of upgrades. */
  hasNewUpgrade?: boolean;
  /** Left out unless it finished a bounty. */
  hasBounty?: boolean;
  achievements: Pick<Achievement, 'id' | 'name' | 'title'>[];
}
