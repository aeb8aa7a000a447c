import type { Catalog } from '../../src/engine/catalog.js';
import { victoryGold } from '../../src/engine/character/levels.js';
import { atRandom, type Delving, playDescent, type SimulatedDescent } from '../../src/engine/descent/simulate.js';
import { MAX_ASCENSION, MILESTONE } from '../../src/engine/descent/terms.js';
import { alwaysAttack } from '../../src/engine/policies/index.js';
import { recommendedFor } from '../../src/engine/quest/dungeon.js';
import { typicalAdventurer } from '../../src/engine/quest/loan.js';
import { shareOf } from '../../src/engine/quest/pay.js';
import { memberAt } from '../../src/engine/quest/state.js';
import { fightIncome, type Income, playRuns, questIncome } from './quests.js';
import { type Cell, count, percent, type Sampling, type Section, sampleSize, type Table, within } from './section.js';
import { mean, median, seedOf } from './simulate.js';

const LEVEL = 20;
const BALANCED_PARTY = ['knight', 'wizard', 'warrior', 'archer'];
const BANKING_DEPTHS = [1, 2, 4, 7];

export const descent: Section = (catalog, sampling) => {
  const byClass = (plan: Partial<Delving>, runs: number) =>
    catalog.classes.map(({ id }) =>
      delve(catalog, [id], plan, sampleSize(runs, sampling), seedOf(sampling.seed, 'descent', id)),
    );
  const thinking = byClass({}, 100);
  return [
    classes(catalog, thinking, byClass({ policy: alwaysAttack }, 200)),
    drafting(catalog, thinking.flat(), byClass({ drafter: atRandom }, 60).flat()),
    ascension(catalog, sampling),
    banking(catalog, sampling),
  ];
};

export function delve(
  catalog: Catalog,
  classIds: string[],
  { level = LEVEL, ...plan }: Partial<Delving> & { level?: number },
  runs: number,
  seed: number,
): SimulatedDescent[] {
  const party = classIds.map((id, seat) => typicalAdventurer(catalog, id, level, seat));
  return Array.from({ length: runs }, (_, run) => playDescent(catalog, { party, ...plan }, seed + run));
}

const depthsOf = (runs: SimulatedDescent[]) => runs.map(({ depth }) => depth);

function classes(catalog: Catalog, thinking: SimulatedDescent[][], attacking: SimulatedDescent[][]): Table {
  const overall = mean(depthsOf(thinking.flat()));
  const row = (name: string, thought: SimulatedDescent[], attacked: SimulatedDescent[]): Cell[] => {
    const [deep, shallow, average] = [median(depthsOf(thought)), median(depthsOf(attacked)), mean(depthsOf(thought))];
    const share = within((100 * average) / overall, 80, 120);
    return [name, { text: `${deep}`, isMet: deep >= 2 * shallow }, `${shallow}`, average.toFixed(1), share];
  };
  return {
    title: 'The descent, alone',
    note: `Floors cleared at level ${LEVEL} with no ascension, drafting for combinations, ${count(thinking[0]?.length ?? 0)} runs a class thinking and ${count(attacking[0]?.length ?? 0)} always attacking. Target: thinking goes at least twice as deep as always attacking, and every class is within 20% of the mean.`,
    columns: ['Class', 'Median, thinking', 'Median, always attacking', 'Mean, thinking', 'Share of the mean'],
    rows: [
      ...catalog.classes.map(({ name }, index) => row(name, thinking[index] ?? [], attacking[index] ?? [])),
      row('All', thinking.flat(), attacking.flat()),
    ],
  };
}

function drafting(catalog: Catalog, planned: SimulatedDescent[], random: SimulatedDescent[]): Table {
  const [deep, shallow] = [mean(depthsOf(planned)), mean(depthsOf(random))];
  const best = planned.toSorted((a, b) => b.depth - a.depth).slice(0, Math.ceil(planned.length / 4));
  const held = best.flatMap(({ floors }) => floors.at(-1)?.quest.descent?.relics ?? []);
  const shares = catalog.relics
    .map(({ id, name }) => ({ name, share: (100 * held.filter((relic) => relic.id === id).length) / best.length }))
    .sort((a, b) => b.share - a.share);
  const shown = ({ name, share } = { name: '', share: 0 }): Cell => ({
    text: `${name}, ${percent(share)}`,
    isMet: share > 0 && share <= 60,
  });
  return {
    title: 'Drafting relics',
    note: `Mean floors cleared, alone and thinking, ${count(planned.length)} runs and ${count(random.length)}; the best runs are the deepest quarter of those that drafted for combinations. Target: at least 30% deeper, and no relic in over 60% of the best runs or in none.`,
    columns: ['For combinations', 'At random', 'Deeper by', 'Most often in the best runs', 'Least often'],
    rows: [
      [
        deep.toFixed(1),
        shallow.toFixed(1),
        within(100 * (deep / shallow - 1), 30, Number.POSITIVE_INFINITY),
        shown(shares[0]),
        shown(shares.at(-1)),
      ],
    ],
  };
}

function ascension(catalog: Catalog, sampling: Sampling): Table {
  const runs = sampleSize(100, sampling);
  const reached = (level: number) => {
    const plan = { ascension: level, banksAt: MILESTONE };
    const depths = depthsOf(delve(catalog, BALANCED_PARTY, plan, runs, seedOf(sampling.seed, 'ascension')));
    return (100 * depths.filter((depth) => depth >= MILESTONE).length) / runs;
  };
  return {
    title: 'Ascension',
    note: `Runs in which a Knight, a Wizard, a Warrior and an Archer of level ${LEVEL} clear floor ${MILESTONE}, ${count(runs)} a cell. Target: 50 to 80% at the first level, and 3 to 15% at the last.`,
    columns: ['Ascension 1', `Ascension ${MAX_ASCENSION}`],
    rows: [[within(reached(1), 50, 80), within(reached(MAX_ASCENSION), 3, 15)]],
  };
}

/** A landing takes a press, and banking two. */
function incomeOf(catalog: Catalog, runs: SimulatedDescent[], level: number): Income {
  const floors = runs.flatMap((run) => run.floors);
  const banked = runs.flatMap((run) => run.floors.slice(-1).filter(({ ending }) => ending === 'victory'));
  const moves = floors.reduce((total, floor) => total + floor.moves, 0);
  const { experience, gold } = questIncome(catalog, floors);
  const purses = banked.reduce((total, { quest }) => total + shareOf(quest, memberAt(quest, 0)), 0);
  const presses = moves + 2 * banked.length;
  return {
    experience: (experience * moves) / presses,
    gold: (gold * moves + (100 * purses) / victoryGold(level)) / presses,
  };
}

function banking(catalog: Catalog, sampling: Sampling): Table {
  const runs = sampleSize(8, sampling);
  const show = ({ experience, gold }: Income) => `${experience.toFixed(1)} / ${gold.toFixed(1)}`;
  const rows = [1, 13, 30].map((level): Cell[] => {
    const seed = seedOf(sampling.seed, 'banking', level);
    const dungeon = recommendedFor(catalog.dungeons, level);
    const ordinary = [
      fightIncome(catalog, level, 40 * runs, seed),
      questIncome(catalog, playRuns(catalog, { dungeon, level, runs: 10 * runs, seed })),
    ];
    const most = (of: keyof Income) => Math.max(...ordinary.map((income) => income[of]));
    const best = { experience: most('experience'), gold: most('gold') };
    const loops = BANKING_DEPTHS.map((banksAt) => {
      const played = catalog.classes.flatMap(({ id }) =>
        delve(catalog, [id], { level, banksAt }, runs, seedOf(seed, id)),
      );
      const income = incomeOf(catalog, played, level);
      return { text: show(income), isMet: income.experience <= best.experience && income.gold <= best.gold };
    });
    return [`${level}`, show(best), ...loops];
  });
  return {
    title: 'What a descent pays',
    note: `Experience / gold for 100 presses, in ordinary victories' worth, with items counted at what they sell for; ${count(runs * catalog.classes.length)} runs a cell. Level 1 is a new character. Target: no loop of banking beats ordinary play.`,
    columns: ['Level', 'Best of fights and quests', ...BANKING_DEPTHS.map((depth) => `Banking at ${depth}`)],
    rows,
  };
}
