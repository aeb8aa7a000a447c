import type { Catalog } from '../../src/engine/catalog.js';
import { RATED_LEVEL, thinking, typicalBuild } from '../../src/engine/policies/index.js';
import { everyLoadout } from './builds.js';
import { count, percent, type Section, sampleSize } from './section.js';
import { mean, playDuels, seedOf } from './simulate.js';

/** Each loadout of a class with its score against the typical builds of every class. */
export function rankLoadouts(catalog: Catalog, classId: string, fights: number, seed: number) {
  const field = { builds: catalog.classes.map(({ id }) => typicalBuild(catalog, id, RATED_LEVEL)), policy: thinking };
  return everyLoadout(catalog, classId)
    .map((build) => ({
      ids: build.slots.flatMap((slot) => slot?.ability ?? []),
      score: playDuels(catalog, { fights, seed, first: { builds: [build], policy: thinking }, second: field })
        .scorePercent,
    }))
    .sort((a, b) => b.score - a.score);
}

/** Players pick their own slots, so the typical builds are not the whole story of a ladder. */
export const loadouts: Section = (catalog, sampling) => {
  const fights = sampleSize(400, sampling);
  const nameOf = (id: string) => catalog.abilities.find((ability) => ability.id === id)?.name ?? id;
  const rows = catalog.classes.map(({ id, name, starters }) => {
    const ranked = rankLoadouts(catalog, id, fights, seedOf(sampling.seed, 'loadouts', id));
    const starting = ranked.find(({ ids }) => starters.every((starter) => ids.includes(starter)));
    const scores = [starting?.score, ranked.at(-1)?.score, mean(ranked.map(({ score }) => score)), ranked[0]?.score];
    return [name, ...scores.map((score) => percent(score ?? 0)), ranked[0]?.ids.map(nameOf).join(', ') ?? ''];
  });
  return [
    {
      title: 'Rated duels by loadout',
      note:
        `Every loadout plays ${count(fights)} duels against typical builds of random classes. No target. ` +
        'The best and worst of many small samples lie a few points further out than the truth.',
      columns: ['Class', 'Starters', 'Worst', 'Mean', 'Best', 'Best loadout'],
      rows,
    },
  ];
};
