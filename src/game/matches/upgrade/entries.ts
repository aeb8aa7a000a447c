import type { Reward } from '../../../engine/matches/reward.js';
import type { Foe } from '../../../engine/monsters/monster.js';

/** Format 1 kept names alone. Most ids follow from the name, and a wrong one only leaves it untranslated. */
export function idFor(name: string): string {
  return name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
}

export function withId<T extends { name: string }>(old: T): T & { id: string } {
  return { id: idFor(old.name), ...old };
}

/** A field that format 1 held as a bare name, and that today's type has as something else. */
export function entryFor(name: unknown): { id: string; name: string } {
  return withId({ name: String(name) });
}

export function foeFor(name: unknown): Foe {
  return { monsterId: idFor(String(name)), name: String(name) };
}

export function upgradeReward(old: Reward): Reward {
  return { ...old, unlocked: old.unlocked.map(entryFor), achievements: old.achievements.map(withId) };
}
