import { arenaCatalog } from '../../src/engine/arena/figures.js';
import type { Catalog } from '../../src/engine/catalog.js';
import { heroKit } from '../../src/engine/character/hero.js';
import { typicalBuild } from '../../src/engine/policies/index.js';
import { playDuels } from './bouts.js';
import { count, percent, type Sampling, sampleSize, type Table } from './section.js';
import { median, seedOf } from './simulate.js';

const LEVELS = [1, 10, 30];

export function friendly(catalog: Catalog, sampling: Sampling): Table {
  const duels = sampleSize(1000, sampling);
  const kitOf = (classId: string, level: number) =>
    heroKit(arenaCatalog(catalog), typicalBuild(catalog, classId, level));
  const rows = catalog.classes.map(({ id, name }) => {
    const cells = LEVELS.map((level) => {
      const field = catalog.classes.filter((other) => other.id !== id).map((other) => kitOf(other.id, level));
      const bouts = { duels, seed: seedOf(sampling.seed, 'friendly', id, level) };
      const { scorePercent, lengths } = playDuels(catalog, { name, kit: kitOf(id, level) }, field, bouts);
      return `${percent(scorePercent)} (${median(lengths)})`;
    });
    return [name, ...cells];
  });
  return {
    title: 'Friendly duels',
    note: `Score (median rounds) of typical characters against the other classes', ${count(duels)} duels a cell. No target.`,
    columns: ['Class', ...LEVELS.map((level) => `Level ${level}`)],
    rows,
  };
}
