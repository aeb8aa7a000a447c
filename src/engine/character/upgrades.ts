import type { Ability } from './class.js';

/** Another form of an ability. Those of one class and level are a choice: a character has one of them at most. */
export interface Upgrade extends Partial<Pick<Ability, 'target' | 'stance' | 'mana' | 'cooldown' | 'effects'>> {
  id: string;
  name: string;
  description: string;
  ability: string;
  level: number;
}

export interface Fork {
  level: number;
  options: Upgrade[];
  chosen: Upgrade | undefined;
}

interface Content {
  abilities: Ability[];
  upgrades: Upgrade[];
}

interface Learner {
  classId: string;
  level: number;
  upgrades?: string[];
}

/** Every choice that the class has, open yet or not, from the lowest level up. */
export function forksOf({ upgrades, abilities }: Content, learner: Learner): Fork[] {
  const own = upgrades.filter(({ ability }) =>
    abilities.some((one) => one.id === ability && one.class === learner.classId),
  );
  const levels = [...new Set(own.map(({ level }) => level))].sort((a, b) => a - b);
  return levels.map((level) => {
    const options = own.filter((upgrade) => upgrade.level === level);
    const chosen = level <= learner.level ? options.find(({ id }) => learner.upgrades?.includes(id)) : undefined;
    return { level, options, chosen };
  });
}

export function openForks(catalog: Content, learner: Learner): Fork[] {
  return forksOf(catalog, learner).filter(({ level }) => level <= learner.level);
}

export function upgradesOf(catalog: Content, learner: Learner): Upgrade[] {
  return learner.upgrades?.length ? forksOf(catalog, learner).flatMap(({ chosen }) => chosen ?? []) : [];
}

/** It keeps its id and name, and so its slot. */
export function upgraded(ability: Ability, upgrade: Upgrade): Ability {
  const { id: _id, name: _name, description: _description, level: _level, ability: abilityId, ...changes } = upgrade;
  return abilityId === ability.id ? { ...ability, ...changes } : ability;
}
