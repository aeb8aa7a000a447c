import type { Catalog } from '../../src/engine/catalog.js';
import { abilitiesOf, type Build } from '../../src/engine/character/hero.js';
import { RATED_LEVEL, thinking, typicalBuild } from '../../src/engine/policies/index.js';
import { everyLoadout } from './builds.js';
import { count, percent, type Section, sampleSize } from './section.js';
import { mean, playDuels, seedOf } from './simulate.js';

function againstField(catalog: Catalog, build: Build, fights: number, seed: number): number {
  const second = { builds: catalog.classes.map(({ id }) => typicalBuild(catalog, id, RATED_LEVEL)), policy: thinking };
  return playDuels(catalog, { fights, seed, first: { builds: [build], policy: thinking }, second }).scorePercent;
}

/** Swapping takes no turn, so it comes to the same as having a slot for every ability. */
function swappingFreely(catalog: Catalog, classId: string): Build {
  const slots = abilitiesOf(catalog, classId, RATED_LEVEL).map(({ id }) => ({ ability: id, power: null }));
  return { ...typicalBuild(catalog, classId, RATED_LEVEL), slots };
}

/** Each loadout of a class with its score against the typical builds of every class. */
export function rankLoadouts(catalog: Catalog, classId: string, fights: number, seed: number) {
  return everyLoadout(catalog, classId)
    .map((build) => ({
      ids: build.slots.flatMap((slot) => slot?.ability ?? []),
      score: againstField(catalog, build, fights, seed),
    }))
    .sort((a, b) => b.score - a.score);
}

/** Players pick their own slots, so the typical builds are not the whole story of a ladder. */
export const loadouts: Section = (catalog, sampling) => {
  const fights = sampleSize(200, sampling);
  const nameOf = (id: string) => catalog.abilities.find((ability) => ability.id === id)?.name ?? id;
  const rows = catalog.classes.map(({ id, name, starters, swapsInFight }) => {
    const seed = seedOf(sampling.seed, 'loadouts', id);
    const ranked = rankLoadouts(catalog, id, fights, seed);
    const swapping = swapsInFight ? percent(againstField(catalog, swappingFreely(catalog, id), fights, seed)) : '';
    const starting = ranked.find(({ ids }) => starters.every((starter) => ids.includes(starter)));
    const scores = [starting?.score, ranked.at(-1)?.score, mean(ranked.map(({ score }) => score)), ranked[0]?.score];
    return [name, ...scores.map((score) => percent(score ?? 0)), ranked[0]?.ids.map(nameOf).join(', ') ?? '', swapping];
  });
  return [
    {
      title: 'Rated duels by loadout',
      note:
        `Every loadout plays ${count(fights)} duels against typical builds of random classes. No target. ` +
        'The best and worst of many small samples lie a few points further out than the truth.',
      columns: ['Class', 'Starters', 'Worst', 'Mean', 'Best', 'Best loadout', 'Swapping freely'],
      rows,
    },
  ];
};
