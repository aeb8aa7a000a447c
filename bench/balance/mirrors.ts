import type { Catalog } from '../../src/engine/catalog.js';
import { alwaysAttack, type Policy, randomPolicy, SPARRING_POLICIES } from '../../src/engine/policies/index.js';
import type { Contender } from './best-builds.js';
import { playDuels, playing } from './bouts.js';
import { count, percent, type Sampling, sampleSize, type Table, within } from './section.js';
import { median, seedOf } from './simulate.js';

/** Figures that have no target take this fraction of the sample. */
const UNTARGETED_DIVISOR = 4;

export function skill(catalog: Catalog, contenders: Contender[], sampling: Sampling): Table {
  const duels = sampleSize(1000, sampling);
  const few = Math.ceil(duels / UNTARGETED_DIVISOR);
  const rows = contenders.map(({ name, best }) => {
    const against = (policy: Policy, size: number) => {
      const bouts = { duels: size, seed: seedOf(sampling.seed, 'skill', name) };
      const { wins, draws } = playDuels(catalog, playing(best, policy), [best.kit], bouts);
      return (100 * (size - wins - draws)) / size;
    };
    return [
      name,
      within(against(alwaysAttack, duels), 70, 100),
      within(against(randomPolicy, duels), 70, 100),
      percent(against(SPARRING_POLICIES.easy, few)),
      percent(against(SPARRING_POLICIES.normal, few)),
    ];
  });
  return {
    title: 'Skill in mirror duels',
    note:
      `Duels won by thinking, both with the best build, ${count(duels)} a cell (${count(few)} for sparring). ` +
      'Target: at least 70% against always attacking and random.',
    columns: ['Class', 'Always attacking', 'Random', 'Easy sparring', 'Normal sparring'],
    rows,
  };
}

export function seats(catalog: Catalog, contenders: Contender[], sampling: Sampling): Table {
  const duels = sampleSize(4000, sampling);
  const all = { won: 0, decided: 0 };
  const rows = contenders.map(({ name, best }) => {
    const bouts = { duels, seed: seedOf(sampling.seed, 'seats', name), alwaysInvites: true };
    const { wins, draws, lengths } = playDuels(catalog, best, [best.kit], bouts);
    all.won += wins;
    all.decided += duels - draws;
    const drawn = (100 * draws) / duels;
    const length = within(median(lengths), 5, 10, `${median(lengths)}`);
    return [name, { text: percent(drawn), isMet: drawn < 10 }, length, percent((100 * wins) / (duels - draws))];
  });
  return {
    title: 'Draws and seats in mirror duels',
    note:
      `Best builds, ${count(duels)} duels a class. Targets: under 10% drawn, a median of 5 to 10 rounds, ` +
      'and over all classes the inviter wins 49 to 51% of those decided.',
    columns: ['Class', 'Drawn', 'Median rounds', 'Won by the inviter'],
    rows: [...rows, ['All', '', '', within((100 * all.won) / all.decided, 49, 51)]],
  };
}
