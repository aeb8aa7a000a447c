import { type Catalog, requireById } from '../catalog.js';
import { SLOT_COUNT, starterSlots } from '../character/class.js';
import { abilitiesOf, type Build } from '../character/hero.js';
import type { ItemKind } from '../character/items.js';

/** Both sides of a rated duel fight at this level, by which every ability of the base game is open. */
export const RATED_LEVEL = 20;

/** An operator's pack may hold abilities of a higher level, which would otherwise be shut out. */
export function ratedLevel({ abilities }: Catalog): number {
  return Math.max(RATED_LEVEL, ...abilities.map(({ level }) => level));
}

/** A character as it enters a rated duel: its own slots, the common level, and no gear or upgrade. */
export function ratedBuild(catalog: Catalog, build: Build): Build {
  return { ...build, level: ratedLevel(catalog), custom: null, weaponId: null, armorId: null, upgrades: [] };
}

/** A character of this level with its newest ability in the last slot, and the best common gear of earlier levels. */
export function typicalBuild(catalog: Catalog, classId: string, level: number): Build {
  const characterClass = requireById(catalog.classes, classId);
  const slots = starterSlots(characterClass, false);
  const newest = abilitiesOf(catalog, classId, level)
    .filter(({ id }) => !characterClass.starters.includes(id))
    .sort((a, b) => a.level - b.level)
    .at(-1);
  if (newest) slots[SLOT_COUNT - 1] = { ability: newest.id, power: null };
  return {
    id: null,
    name: characterClass.names[0] ?? characterClass.name,
    classId,
    level,
    custom: null,
    slots,
    weaponId: commonGear(catalog, 'weapon', level),
    armorId: commonGear(catalog, 'armor', level),
  };
}

function commonGear(catalog: Catalog, kind: ItemKind, level: number): string | null {
  const found = catalog.items.filter(
    (item) => item.kind === kind && item.rarity === 'common' && !item.unlisted && item.level < level,
  );
  return found.sort((a, b) => a.bonus - b.bonus).at(-1)?.id ?? null;
}
