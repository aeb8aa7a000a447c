import { z } from 'zod';
import { achievement } from './achievements.js';
import { challenge } from './challenges.js';
import { ability, characterClass } from './classes.js';
import { dungeon } from './dungeons.js';
import { action, status } from './effects.js';
import { event } from './events.js';
import { bounty, perk, upgrade } from './growth.js';
import { item } from './items.js';
import { monster } from './monsters.js';
import { npc } from './npcs.js';
import { raid } from './raids.js';
import { relic, twist } from './relics.js';
import { translation } from './translations.js';

const list = <T extends z.ZodType>(entry: T) => z.array(entry).default([]);

/** One content file. The base game is a folder of these, like any operator's pack. */
export const pack = z.strictObject({
  classes: list(characterClass),
  abilities: list(ability),
  statuses: list(status),
  defend: action.optional(),
  monsters: list(monster),
  items: list(item),
  challenges: list(challenge),
  characters: list(npc),
  events: list(event),
  dungeons: list(dungeon),
  relics: list(relic),
  twists: list(twist),
  raids: list(raid),
  achievements: list(achievement),
  upgrades: list(upgrade),
  perks: list(perk),
  bounties: list(bounty),
  translations: z.array(translation).optional(),
});

export type Pack = z.output<typeof pack>;
