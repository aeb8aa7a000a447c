import type { Catalog } from '../../src/engine/catalog.js';
import { buildEncounter } from '../../src/engine/monsters/encounter.js';
import type { Monster } from '../../src/engine/monsters/monster.js';
import { alwaysAttack, thinking, typicalBuild } from '../../src/engine/policies/index.js';
import { count, percent, type Section, sampleSize, within } from './section.js';
import { type Hunts, median, playHunts, randomParty, seedOf, type Tally } from './simulate.js';

export function playBoss(catalog: Catalog, boss: Monster, partySize: number, hunts: Omit<Hunts, 'monsters'>): Tally {
  const plan = { level: boss.level, partySize, pool: [boss] };
  return playHunts(catalog, { ...hunts, monsters: (dice) => buildEncounter(catalog, plan, dice) });
}

export const bosses: Section = (catalog, sampling) => {
  const fights = sampleSize(1000, sampling);
  const all = catalog.monsters.filter(({ rank }) => rank === 'boss').sort((a, b) => a.level - b.level);
  const byParty = all.flatMap((boss) =>
    [1, 2, 3, 4].map((size) => {
      const hunts = {
        fights,
        seed: seedOf(sampling.seed, boss.id, size),
        party: randomParty(catalog, size, boss.level),
      };
      const thought = playBoss(catalog, boss, size, { ...hunts, policy: thinking });
      const attacked = playBoss(catalog, boss, size, { ...hunts, policy: alwaysAttack });
      const gap = thought.winPercent - attacked.winPercent;
      return [
        `${boss.name} (${boss.level})`,
        `${size}`,
        within(thought.winPercent, 50, 80),
        percent(attacked.winPercent),
        within(gap, 30, 100, gap.toFixed(1)),
        `${median(thought.lengths)}`,
      ];
    }),
  );
  const byClass = all.map((boss) => [
    boss.name,
    ...catalog.classes.map(({ id }) => {
      const build = typicalBuild(catalog, id, boss.level);
      const hunts = { fights, seed: seedOf(sampling.seed, boss.id, id), party: () => [build], policy: thinking };
      return percent(playBoss(catalog, boss, 1, hunts).winPercent);
    }),
  ]);
  return [
    {
      title: 'Bosses at their level',
      note: `Random classes, ${count(fights)} fights a cell. Target: thinking wins 50 to 80%, 30 points or more ahead.`,
      columns: ['Boss (level)', 'Party size', 'Thinking', 'Always attacking', 'Points ahead', 'Median rounds'],
      rows: byParty,
    },
    {
      title: 'Bosses alone, by class',
      note: `Fights won, thinking, ${count(fights)} fights a cell. No target.`,
      columns: ['Boss', ...catalog.classes.map(({ name }) => name)],
      rows: byClass,
    },
  ];
};
