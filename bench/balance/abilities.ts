import type { Catalog } from '../../src/engine/catalog.js';
import { abilitiesOf, type Build } from '../../src/engine/character/hero.js';
import { type Policy, RATED_LEVEL, thinking } from '../../src/engine/policies/index.js';
import { everyLoadout } from './builds.js';
import { playOrdinary } from './ordinary.js';
import { count, percent, type Section, sampleSize, within } from './section.js';
import { seedOf } from './simulate.js';

/** An ability that only sits in a slot beside two good ones does not count as used. */
const USED_PERCENT = 25;

export interface Trial {
  winPercent: number;
  /** For each ability of the loadout, the share of fights in which it was picked. */
  usedPercent: Map<string, number>;
}

export function tryLoadout(catalog: Catalog, build: Build, fights: number, seed: number): Trial {
  const usedPercent = new Map<string, number>();
  const picked = new Set<string>();
  const policy: Policy = (fight, hero, chance) => {
    const move = thinking(fight, hero, chance);
    const ability = move.kind === 'ability' && hero.kit.slots[move.slot];
    if (ability) picked.add(ability.id);
    return move;
  };
  const afterEach = () => {
    for (const id of picked) usedPercent.set(id, (usedPercent.get(id) ?? 0) + 100 / fights);
    picked.clear();
  };
  const { winPercent } = playOrdinary(catalog, build.level, 1, {
    fights,
    seed,
    party: () => [build],
    policy,
    afterEach,
  });
  return { winPercent, usedPercent };
}

export const abilities: Section = (catalog, sampling) => {
  const fights = sampleSize(600, sampling);
  const rows = catalog.classes.flatMap(({ id: classId, name: className }) => {
    const trials = everyLoadout(catalog, classId)
      .map((build) => tryLoadout(catalog, build, fights, seedOf(sampling.seed, 'abilities', classId)))
      .sort((a, b) => b.winPercent - a.winPercent);
    return abilitiesOf(catalog, classId, RATED_LEVEL).map(({ id, name }) => {
      const trial = trials.find(({ usedPercent }) => (usedPercent.get(id) ?? 0) >= USED_PERCENT);
      if (!trial) return [className, name, '', '', { text: 'not used', isMet: false }];
      const behind = (trials[0]?.winPercent ?? 0) - trial.winPercent;
      const used = percent(trial.usedPercent.get(id) ?? 0);
      return [className, name, percent(trial.winPercent), used, within(behind, 0, 5, behind.toFixed(1))];
    });
  });
  return [
    {
      title: 'Abilities',
      note:
        `Every loadout of three plays the same ${count(fights)} ordinary fights, alone at level ${RATED_LEVEL}. ` +
        `Each row is the best loadout that picked the ability in at least ${USED_PERCENT}% of its fights. ` +
        'Target: within 5 points of the best of its class.',
      columns: ['Class', 'Ability', 'Won', 'Fights used in', 'Points behind'],
      rows,
    },
  ];
};
