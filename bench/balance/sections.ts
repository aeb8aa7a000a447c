import { abilities } from './abilities.js';
import { bosses } from './bosses.js';
import { descent } from './descent.js';
import { duels } from './duels.js';
import { economy } from './economy.js';
import { firstFight } from './first-fight.js';
import { growth } from './growth.js';
import { ladder } from './ladder.js';
import { ordinary } from './ordinary.js';
import { quests } from './quests.js';
import { raids } from './raids.js';
import { returning } from './returning.js';
import type { Section } from './section.js';

/** Every section of `npm run balance`, by the name that picks it. */
export const SECTIONS: Record<string, Section> = {
  'first-fight': firstFight,
  ordinary,
  bosses,
  abilities,
  duels,
  ladder,
  quests,
  raids,
  returning,
  descent,
  growth,
  economy,
};
