import type { Catalog } from '../../src/engine/catalog.js';
import { SLOT_COUNT } from '../../src/engine/character/class.js';
import { abilitiesOf, type Build } from '../../src/engine/character/hero.js';
import { RATED_LEVEL, typicalBuild } from '../../src/engine/policies/index.js';

/** A typical character of the rated level with each possible choice of abilities. */
export function everyLoadout(catalog: Catalog, classId: string): Build[] {
  const build = typicalBuild(catalog, classId, RATED_LEVEL);
  const slots = abilitiesOf(catalog, classId, RATED_LEVEL).map(({ id }) => ({ ability: id, power: null }));
  return combinations(slots, SLOT_COUNT).map((chosen) => ({ ...build, slots: chosen }));
}

function combinations<T>(options: T[], size: number): T[][] {
  if (size === 0) return [[]];
  return options.flatMap((head, index) =>
    combinations(options.slice(index + 1), size - 1).map((rest) => [head, ...rest]),
  );
}
