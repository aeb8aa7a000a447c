import type { Catalog } from '../catalog.js';
import type { Ability, CharacterClass } from '../character/class.js';
import type { Reach } from '../combat/effects.js';
import { tacticOf } from '../combat/reads.js';

const ONE_ON_ONE: Record<Reach, Reach> = {
  enemy: 'enemy',
  enemies: 'enemy',
  ally: 'self',
  allies: 'self',
  self: 'self',
};

const arenas = new WeakMap<Catalog, Catalog>();

/** The content as a duel plays it: each class and ability with its `arena` figures, where it has any, and no upgrade or forged perk. */
export function arenaCatalog(catalog: Catalog): Catalog {
  const arena = arenas.get(catalog) ?? {
    ...catalog,
    upgrades: [],
    perks: [],
    classes: catalog.classes.map(arenaClass),
    abilities: catalog.abilities.map(arenaAbility),
  };
  arenas.set(catalog, arena).set(arena, arena);
  return arena;
}

function arenaClass({ arena, ...entry }: CharacterClass): CharacterClass {
  return { ...entry, ...arena };
}

function arenaAbility({ arena, ...entry }: Ability): Ability {
  const tactic = arena?.tactic ?? tacticOf(entry);
  const effects = arena?.effects ?? entry.effects;
  const percent = arena?.percent;
  const first = effects.findIndex((effect) => 'percent' in effect);
  return {
    ...entry,
    tactic,
    stance: tactic === 'guard',
    target: ONE_ON_ONE[entry.target],
    mana: arena?.mana ?? entry.mana,
    cooldown: arena?.cooldown ?? entry.cooldown,
    effects: effects.map((effect, at) => (at === first && percent !== undefined ? { ...effect, percent } : effect)),
  };
}
