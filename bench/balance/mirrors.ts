import type { Catalog } from '../../src/engine/catalog.js';
import { abilitiesOf } from '../../src/engine/character/hero.js';
import { legalMoves } from '../../src/engine/combat/moves.js';
import {
  alwaysAttack,
  type Policy,
  RATED_LEVEL,
  randomPolicy,
  SPARRING_POLICIES,
  thinking,
  typicalBuild,
} from '../../src/engine/policies/index.js';
import { count, percent, type Sampling, type Section, sampleSize, type Table, within } from './section.js';
import { type Duellist, median, playDuels, seedOf } from './simulate.js';

/** Heats, and figures that have no target, take this fraction of the sample. */
const HEAT_DIVISOR = 8;

const alwaysDefend: Policy = () => ({ kind: 'defend' });

/** Uses its first slot whenever it can, and attacks when it cannot. */
const firstSlot: Policy = (fight, hero, chance) =>
  legalMoves(fight, hero).find((move) => move.kind === 'ability' && move.slot === 0) ??
  alwaysAttack(fight, hero, chance);

export const mirrors: Section = (catalog, sampling) => [skill(catalog, sampling), seats(catalog, sampling)];

function typical(catalog: Catalog, classId: string, policy: Policy): Duellist {
  return { builds: [typicalBuild(catalog, classId, RATED_LEVEL)], policy };
}

/** Tries every way to repeat one move against thinking, then scores the best again on fresh dice. */
export function bestRepeater(catalog: Catalog, classId: string, fights: number, seed: number) {
  const build = typicalBuild(catalog, classId, RATED_LEVEL);
  const second = typical(catalog, classId, thinking);
  const repeaters = [
    { name: 'Attack', first: typical(catalog, classId, alwaysAttack) },
    { name: 'Defend', first: typical(catalog, classId, alwaysDefend) },
    ...abilitiesOf(catalog, classId, RATED_LEVEL).map(({ id, name }) => ({
      name,
      first: { builds: [{ ...build, slots: [{ ability: id, power: null }] }], policy: firstSlot },
    })),
  ];
  const play = (first: Duellist, duels: number, stage: string) =>
    playDuels(catalog, { fights: duels, seed: seedOf(seed, stage), first, second }).scorePercent;
  const best = repeaters
    .map((repeater) => ({ ...repeater, score: play(repeater.first, Math.ceil(fights / HEAT_DIVISOR), 'heat') }))
    .reduce((a, b) => (b.score > a.score ? b : a));
  return { name: best.name, score: play(best.first, fights, 'final') };
}

function skill(catalog: Catalog, sampling: Sampling): Table {
  const fights = sampleSize(2000, sampling);
  const heat = Math.ceil(fights / HEAT_DIVISOR);
  const rows = catalog.classes.map(({ id, name }) => {
    const seed = seedOf(sampling.seed, 'skill', id);
    const first = typical(catalog, id, thinking);
    const against = (policy: Policy, duels = fights) =>
      playDuels(catalog, { fights: duels, seed, first, second: typical(catalog, id, policy) }).winPercent;
    const best = bestRepeater(catalog, id, fights, seed);
    return [
      name,
      within(against(alwaysAttack), 70, 100),
      within(against(randomPolicy), 70, 100),
      percent(against(SPARRING_POLICIES.easy, heat)),
      percent(against(SPARRING_POLICIES.normal, heat)),
      { text: `${percent(best.score)} (${best.name})`, isMet: best.score < 45 },
    ];
  });
  return {
    title: 'Skill in mirror duels',
    note:
      `Duels won by thinking, ${count(fights)} a cell (${count(heat)} for sparring). ` +
      'Target: at least 70% against always attacking and random. ' +
      'The last column is the score against thinking of the best way to repeat one move: Attack, Defend, or any ' +
      `ability of the class whenever it is ready, with attacks between, found in heats of ${count(heat)}. ` +
      'Target: under 45%.',
    columns: ['Class', 'Always attacking', 'Random', 'Easy sparring', 'Normal sparring', 'Best repeated move'],
    rows,
  };
}

function seats(catalog: Catalog, sampling: Sampling): Table {
  const fights = sampleSize(5000, sampling);
  const tallies = catalog.classes.map(({ id }) => {
    const side = typical(catalog, id, thinking);
    const seed = seedOf(sampling.seed, 'seats', id);
    return playDuels(catalog, { fights, seed, first: side, second: side, firstAlwaysInvites: true });
  });
  const lengths = tallies.flatMap((tally) => tally.lengths);
  const decided = tallies.reduce((total, { draws }) => total + fights - draws, 0);
  const won = tallies.reduce((total, { wins }) => total + wins, 0);
  const longest = lengths.reduce((a, b) => Math.max(a, b));
  return {
    title: 'Seats in mirror duels',
    note: `Thinking against thinking, ${count(fights)} duels a class. Target: the inviter wins 49 to 51% of those decided.`,
    columns: ['Decided', 'Drawn', 'Won by the inviter', 'Median rounds', 'Longest'],
    rows: [
      [
        count(decided),
        count(lengths.length - decided),
        within((100 * won) / decided, 49, 51),
        within(median(lengths), 5, 10, `${median(lengths)}`),
        within(longest, 1, 30, `${longest}`),
      ],
    ],
  };
}
