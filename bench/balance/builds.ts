import { arenaCatalog } from '../../src/engine/arena/figures.js';
import type { Catalog } from '../../src/engine/catalog.js';
import { type Ability, SLOT_COUNT, type Slot } from '../../src/engine/character/class.js';
import { type Caster, maxPower } from '../../src/engine/character/dial.js';
import { abilitiesOf, type Build, classOf, heroKit, statsOf } from '../../src/engine/character/hero.js';
import { RATED_LEVEL, ratedBuild, typicalBuild } from '../../src/engine/policies/index.js';
import type { Duellist } from './bouts.js';

/** The settings of a dial that are tried, as shares of its cap. */
const DIAL_STOPS = [0.6, 0.8, 1];

/** A typical character of the rated level with each possible choice of abilities. */
export function everyLoadout(catalog: Catalog, classId: string): Build[] {
  const build = typicalBuild(catalog, classId, RATED_LEVEL);
  const slots = abilitiesOf(catalog, classId, RATED_LEVEL).map(({ id }) => ({ ability: id, power: null }));
  return combinations(slots, SLOT_COUNT).map((chosen) => ({ ...build, slots: chosen }));
}

/** Every loadout for a rated duel at every setting of its dials, and free swapping for a class that may swap. */
export function arenaBuilds(base: Catalog, classId: string): [Duellist, ...Duellist[]] {
  const catalog = arenaCatalog(base);
  const build = ratedBuild(catalog, typicalBuild(catalog, classId, RATED_LEVEL));
  const settings = abilitiesOf(catalog, classId, build.level).map((one) => settingsOf(one, statsOf(catalog, build)));
  const duellist = (slots: Slot[], name?: string): Duellist => {
    const kit = heroKit(catalog, { ...build, slots });
    const names = kit.slots.map((action, at) => [action?.name, slots[at]?.power].filter(Boolean).join(' '));
    return { name: name ?? names.join(', '), kit };
  };
  const [first = [], ...others] = combinations(settings, SLOT_COUNT).flatMap(oneOfEach);
  // A swap takes no turn, so it comes to the same as having a slot for every setting of every ability.
  const swapping = classOf(catalog, build).swapsInFight ? [duellist(settings.flat(), 'Swapping freely')] : [];
  return [duellist(first), ...others.map((slots) => duellist(slots)), ...swapping];
}

function settingsOf({ id, dial }: Ability, caster: Caster): Slot[] {
  const powers = dial ? DIAL_STOPS.map((share) => Math.round(share * maxPower(dial, caster))) : [null];
  return [...new Set(powers)].map((power) => ({ ability: id, power }));
}

function oneOfEach<T>([options, ...others]: T[][]): T[][] {
  return options ? options.flatMap((head) => oneOfEach(others).map((rest) => [head, ...rest])) : [[]];
}

function combinations<T>(options: T[], size: number): T[][] {
  if (size === 0) return [[]];
  return options.flatMap((head, index) =>
    combinations(options.slice(index + 1), size - 1).map((rest) => [head, ...rest]),
  );
}
