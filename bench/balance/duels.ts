import type { Catalog } from '../../src/engine/catalog.js';
import { type Contender, fieldFor, type Metagame, searchBuilds } from './best-builds.js';
import { clairvoyant, type Duellist, playDuels } from './bouts.js';
import { friendly } from './friendly.js';
import { seats, skill } from './mirrors.js';
import { bestScript } from './scripts.js';
import { branch } from './search.js';
import { count, percent, type Sampling, type Section, sampleSize, type Table, within } from './section.js';
import { mean, median, seedOf } from './simulate.js';

/** The search picks the builds; every figure then comes from dice that it never saw. */
export const duels: Section = (catalog, sampling) => {
  const metagame = searchBuilds(catalog, sampling);
  const { contenders } = metagame;
  return [
    builds(catalog, metagame, sampling),
    ...[pairings, reads, skill, seats].map((of) => of(catalog, contenders, sampling)),
    friendly(catalog, sampling),
  ];
};

function builds(catalog: Catalog, { contenders, searches, isSettled }: Metagame, sampling: Sampling): Table {
  const duels = sampleSize(2000, sampling);
  const rows = contenders.map((contender) => {
    const bouts = { duels, seed: seedOf(sampling.seed, 'confirm', contender.name) };
    const scoreOf = (build: Duellist) => playDuels(catalog, build, fieldFor(contenders, contender), bouts).scorePercent;
    const { name, best, runnerUp } = contender;
    const behind = scoreOf(best) - scoreOf(runnerUp);
    return [name, count(contender.builds.length), best.name, runnerUp.name, within(behind, -5, 5, behind.toFixed(1))];
  });
  const ending = { text: isSettled ? `Settled after ${searches} searches` : 'Never settled', isMet: isSettled };
  return {
    title: 'Best builds',
    note: `Each plays ${count(duels)} duels against the other classes' best. Target: a second build within 5 points.`,
    columns: ['Class', 'Builds tried', 'Best', 'Second', 'Points behind'],
    rows: [...rows, ['All', '', ending, '', '']],
  };
}

export function pairings(catalog: Catalog, contenders: Contender[], sampling: Sampling): Table {
  const duels = sampleSize(2000, sampling);
  const tallies = contenders.map(({ name, best }, row) =>
    contenders.slice(0, row).map((other) => {
      return playDuels(catalog, best, [other.best.kit], { duels, seed: seedOf(sampling.seed, name, other.name) });
    }),
  );
  const rows = contenders.map(({ name }, row) => {
    const own = contenders.map((_, column) => tallies[row]?.[column] ?? tallies[column]?.[row]);
    const scores = own.map((tally, column) => tally && (column < row ? tally.scorePercent : 100 - tally.scorePercent));
    const lengths = own.flatMap((tally) => tally?.lengths ?? []);
    const longest = lengths.reduce((a, b) => Math.max(a, b));
    return [
      name,
      ...scores.map((score) => (score === undefined ? '' : within(score, 30, 70))),
      within(mean(scores.filter((score) => score !== undefined)), 46, 54),
      within(median(lengths), 5, 10, `${median(lengths)}`),
      within(longest, 1, 30, `${longest}`),
    ];
  });
  return {
    title: 'Best builds against each other',
    note:
      `The row's score against the column, ${count(duels)} duels a pairing. ` +
      'Targets: 30 to 70% a pairing, 46 to 54% against the field, a median of 5 to 10 rounds and none over 30.',
    columns: ['Class', ...contenders.map(({ name }) => name), 'Field', 'Median rounds', 'Longest'],
    rows,
  };
}

export function reads(catalog: Catalog, contenders: Contender[], sampling: Sampling): Table {
  const duels = sampleSize(2000, sampling);
  const field = fieldFor(contenders);
  const rows = contenders.map((contender) => {
    const seed = seedOf(sampling.seed, 'reads', contender.name);
    const script = bestScript(catalog, contender, field, branch(sampling, 'scripts', contender.name));
    const blind = playDuels(catalog, script, field, { duels, seed }).scorePercent;
    const seeing = playDuels(catalog, clairvoyant(contender.best), field, { duels: Math.ceil(duels / 4), seed });
    return [
      contender.name,
      within(seeing.winPercent, 80, 100),
      { text: percent(blind), isMet: blind < 45 },
      script.name,
    ];
  });
  return {
    title: 'What a read is worth',
    note:
      `Against all the best builds, ${count(duels)} duels a script and a quarter as many for seeing. ` +
      "Targets: a player who sees the other's pick wins at least 80%, and the best blind script scores under 45%.",
    columns: ['Class', 'Seeing every pick', 'Best blind script', 'Its order of moves'],
    rows,
  };
}
