import type { Catalog } from '../../src/engine/catalog.js';
import { buildEncounter } from '../../src/engine/monsters/encounter.js';
import { alwaysAttack, thinking, typicalBuild } from '../../src/engine/policies/index.js';
import { type Cell, count, percent, type Sampling, type Section, sampleSize, type Table } from './section.js';
import { type Hunts, median, playHunts, randomParty, seedOf, type Tally } from './simulate.js';

const LEVELS = [1, 10, 20, 30];
const LEVEL_COLUMNS = LEVELS.map((level) => `Level ${level}`);

export const ordinary: Section = (catalog, sampling) => [alone(catalog, sampling), together(catalog, sampling)];

/** Fights against whatever `/fight` would draw. */
export function playOrdinary(
  catalog: Catalog,
  level: number,
  partySize: number,
  hunts: Omit<Hunts, 'monsters'>,
): Tally {
  return playHunts(catalog, { ...hunts, monsters: (dice) => buildEncounter(catalog, { level, partySize }, dice) });
}

function alone(catalog: Catalog, sampling: Sampling): Table {
  const fights = sampleSize(2000, sampling);
  const rows = catalog.classes.map(({ id, name }) => [
    name,
    ...LEVELS.map((level) => {
      const build = typicalBuild(catalog, id, level);
      const seed = seedOf(sampling.seed, 'alone', id, level);
      return judged(playOrdinary(catalog, level, 1, { fights, seed, party: () => [build], policy: thinking }));
    }),
  ]);
  const unthinking = LEVELS.map((level) => {
    const hunts = { fights, seed: seedOf(sampling.seed, 'attack', level), party: randomParty(catalog, 1, level) };
    return summary(playOrdinary(catalog, level, 1, { ...hunts, policy: alwaysAttack }));
  });
  return {
    title: 'Ordinary fights, alone',
    note: `Fights won (median rounds), thinking, ${count(fights)} fights a cell. Target: 80 to 97%, in 3 to 7 rounds.`,
    columns: ['Class', ...LEVEL_COLUMNS],
    rows: [...rows, ['Any class, always attacking (no target)', ...unthinking]],
  };
}

function together(catalog: Catalog, sampling: Sampling): Table {
  const fights = sampleSize(500, sampling);
  const rows = [2, 3, 4].map((size) => [
    `${size}`,
    ...LEVELS.map((level) => {
      const hunts = {
        fights,
        seed: seedOf(sampling.seed, 'party', size, level),
        party: randomParty(catalog, size, level),
      };
      return judged(playOrdinary(catalog, level, size, { ...hunts, policy: thinking }));
    }),
  ]);
  return {
    title: 'Ordinary fights, in parties',
    note: `The same measure and target for parties of random classes, ${count(fights)} fights a cell.`,
    columns: ['Party size', ...LEVEL_COLUMNS],
    rows,
  };
}

function summary(tally: Tally): string {
  return `${percent(tally.winPercent)} (${median(tally.lengths)})`;
}

function judged(tally: Tally): Cell {
  const rounds = median(tally.lengths);
  return {
    text: summary(tally),
    isMet: tally.winPercent >= 80 && tally.winPercent <= 97 && rounds >= 3 && rounds <= 7,
  };
}
