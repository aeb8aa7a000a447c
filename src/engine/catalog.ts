import type { Challenge } from './challenge/challenge.js';
import type { Npc } from './challenge/npc.js';
import type { Ability, CharacterClass } from './character/class.js';
import type { Item } from './character/items.js';
import type { Upgrade } from './character/upgrades.js';
import type { Action, Status } from './combat/effects.js';
import type { Relic, Twist } from './descent/influence.js';
import type { ForgePerk } from './forge/perks.js';
import type { Achievement } from './goals/achievements.js';
import type { Bounty } from './goals/bounties.js';
import type { Monster } from './monsters/monster.js';
import type { Translated } from './packs.js';
import type { Dungeon } from './quest/dungeon.js';
import type { QuestEvent } from './quest/event.js';
import type { RaidBoss } from './raid/boss.js';

/** All the content that a game is played with: the base game and any packs, merged and checked. */
export interface Catalog {
  classes: CharacterClass[];
  abilities: Ability[];
  statuses: Status[];
  /** What Defend does, for every class. */
  defend: Action;
  monsters: Monster[];
  items: Item[];
  challenges: Challenge[];
  /** Non-player characters. */
  characters: Npc[];
  events: QuestEvent[];
  dungeons: Dungeon[];
  relics: Relic[];
  twists: Twist[];
  raids: RaidBoss[];
  achievements: Achievement[];
  upgrades: Upgrade[];
  perks: ForgePerk[];
  bounties: Bounty[];
  /** The translations that packs carry. */
  overlay?: Translated[];
}

export function findById<T extends { id: string }>(entries: readonly T[], id: string | null): T | undefined {
  return id === null ? undefined : entries.find((entry) => entry.id === id);
}

export function requireById<T extends { id: string }>(entries: readonly T[], id: string): T {
  const entry = findById(entries, id);
  if (!entry) throw new RangeError(`The content has no "${id}"`);
  return entry;
}
