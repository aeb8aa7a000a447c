import type { Catalog } from '../../src/engine/catalog.js';
import type { Build } from '../../src/engine/character/hero.js';
import { RATED_LEVEL, thinking, typicalBuild } from '../../src/engine/policies/index.js';
import { count, type Section, sampleSize, within } from './section.js';
import { mean, median, playDuels, seedOf } from './simulate.js';

export interface Standing {
  name: string;
  /** Its score against each class in the catalog's order, and `null` against itself. */
  scores: (number | null)[];
  fieldPercent: number;
  lengths: number[];
}

/** Every class against every other, thinking against thinking. */
export function roundRobin(
  catalog: Catalog,
  buildsOf: (classId: string) => Build[],
  fights: number,
  seed: number,
): Standing[] {
  const entries = catalog.classes.map(({ id, name }) => ({
    name,
    duellist: { builds: buildsOf(id), policy: thinking },
    scores: catalog.classes.map((): number | null => null),
    lengths: [] as number[],
  }));
  for (const [row, first] of entries.entries()) {
    for (const [column, second] of entries.entries()) {
      if (column <= row) continue;
      const sides = { first: first.duellist, second: second.duellist };
      const tally = playDuels(catalog, { fights, seed: seedOf(seed, first.name, second.name), ...sides });
      first.scores[column] = tally.scorePercent;
      second.scores[row] = 100 - tally.scorePercent;
      for (const entry of [first, second]) entry.lengths = entry.lengths.concat(tally.lengths);
    }
  }
  return entries.map(({ name, scores, lengths }) => {
    return { name, scores, lengths, fieldPercent: mean(scores.filter((score) => score !== null)) };
  });
}

export const duels: Section = (catalog, sampling) => {
  const fights = sampleSize(2000, sampling);
  const standings = roundRobin(catalog, (id) => [typicalBuild(catalog, id, RATED_LEVEL)], fights, sampling.seed);
  const rows = standings.map(({ name, scores, fieldPercent, lengths }) => {
    const longest = lengths.reduce((a, b) => Math.max(a, b));
    return [
      name,
      ...scores.map((score) => (score === null ? '' : within(score, 40, 60))),
      within(fieldPercent, 47, 53),
      within(median(lengths), 5, 10, `${median(lengths)}`),
      within(longest, 1, 30, `${longest}`),
    ];
  });
  return [
    {
      title: 'Rated duels between classes',
      note:
        `The row's score against the column, thinking against thinking, ${count(fights)} duels a pairing. ` +
        'Targets: 40 to 60% a pairing, 47 to 53% against the field, a median of 5 to 10 rounds and none over 30.',
      columns: ['Class', ...standings.map(({ name }) => name), 'Field', 'Median rounds', 'Longest'],
      rows,
    },
  ];
};
