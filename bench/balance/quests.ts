import { type Catalog, findById } from '../../src/engine/catalog.js';
import { sellingPrice } from '../../src/engine/character/items.js';
import { victoryExperience, victoryGold } from '../../src/engine/character/levels.js';
import { pickOne } from '../../src/engine/dice.js';
import { drawPrize, payFor, victoryWorth } from '../../src/engine/matches/fight-match.js';
import { alwaysAttack, quickDice, thinking } from '../../src/engine/policies/index.js';
import { type Dungeon, inOrder } from '../../src/engine/quest/dungeon.js';
import { typicalAdventurer } from '../../src/engine/quest/loan.js';
import { payOf } from '../../src/engine/quest/pay.js';
import { type Players, playQuest, type Simulated } from '../../src/engine/quest/simulate.js';
import { areExitsOpen, here, memberAt, type Quest } from '../../src/engine/quest/state.js';
import { playOrdinary } from './ordinary.js';
import { type Cell, count, percent, type Sampling, type Section, sampleSize, type Table, within } from './section.js';
import { median, randomParty, seedOf } from './simulate.js';

export const quests: Section = (catalog, sampling) => [
  byClass(catalog, sampling),
  byParty(catalog, sampling),
  pay(catalog, sampling),
];

export interface Runs extends Players {
  dungeon: Dungeon;
  runs: number;
  seed: number;
  level?: number;
  partySize?: number;
  /** Drawn afresh for each member of each run when left out. */
  classId?: string;
  /** The game without the dungeon, if that is a server's own. */
  base?: Catalog;
}

export function playRuns(catalog: Catalog, plan: Runs): Simulated[] {
  const { dungeon, runs, seed, level = dungeon.level, partySize = 1, classId, base } = plan;
  const lots = quickDice(seed);
  return Array.from({ length: runs }, (_, run) => {
    const party = Array.from({ length: partySize }, (_, seat) =>
      typicalAdventurer(catalog, classId ?? pickOne(catalog.classes, lots).id, level, seat),
    );
    return playQuest(catalog, { dungeon, party, base }, seed + run + 1, plan);
  });
}

export function clearedPercent(runs: Simulated[]): number {
  return (100 * runs.filter(({ ending }) => ending === 'victory').length) / runs.length;
}

/** For every 100 presses, in ordinary victories of the level. Items count as the gold that they sell for. */
export interface Income {
  experience: number;
  gold: number;
}

export function questIncome(catalog: Catalog, runs: Simulated[]): Income {
  const total = { experience: 0, gold: 0, moves: 0 };
  for (const { quest, ending, moves } of runs) {
    const member = memberAt(quest, 0);
    const { experience, gold, finds } = payOf(quest, member, ending);
    const items = [...finds.map(({ id }) => ({ itemId: id, change: 1 })), ...member.parcels];
    const sold = items.reduce((sum, { itemId, change }) => sum + change * priceOf(catalog, itemId), 0);
    total.experience += experience / victoryExperience(member.kit.level);
    total.gold += (gold + sold) / victoryGold(member.kit.level);
    total.moves += moves;
  }
  return { experience: (100 * total.experience) / total.moves, gold: (100 * total.gold) / total.moves };
}

export function fightIncome(catalog: Catalog, level: number, fights: number, seed: number): Income {
  const total = { experience: 0, gold: 0, moves: 0 };
  const lots = quickDice(seed);
  playOrdinary(catalog, level, 1, {
    ...{ fights, seed, party: randomParty(catalog, 1, level), policy: thinking },
    afterEach(fight) {
      total.moves += fight.round + 1;
      if (fight.outcome?.kind !== 'won' || fight.outcome.side !== 0) return;
      const worth = victoryWorth(fight, false);
      const { experience, gold } = payFor(level, worth);
      total.experience += experience / victoryExperience(level);
      total.gold += (gold + priceOf(catalog, drawPrize(catalog, level, worth, lots)?.id ?? null)) / victoryGold(level);
    },
  });
  return { experience: (100 * total.experience) / total.moves, gold: (100 * total.gold) / total.moves };
}

function priceOf(catalog: Catalog, itemId: string | null): number {
  const item = findById(catalog.items, itemId);
  return item ? sellingPrice(item) : 0;
}

/** Ways to start, loot and turn back: as soon as each depth is done with. */
export function retreatLoops({ depth }: Dungeon): Players[] {
  const isDoneAt = (quest: Quest, goal: number) =>
    here(quest).depth >= goal && areExitsOpen(quest) && (quest.visit.isSettled || here(quest).kind !== 'treasure');
  return Array.from({ length: depth - 1 }, (_, index) => ({
    retreatsWhen: (quest: Quest) => isDoneAt(quest, index + 1) || here(quest).depth > index + 1,
  }));
}

function byClass(catalog: Catalog, sampling: Sampling): Table {
  const runs = sampleSize(1000, sampling);
  const rows = inOrder(catalog.dungeons).map((dungeon, place) => [
    `${dungeon.name} (${dungeon.level})`,
    ...catalog.classes.map(({ id: classId }) => {
      const seed = seedOf(sampling.seed, dungeon.id, classId);
      const cleared = clearedPercent(playRuns(catalog, { dungeon, runs, seed, classId }));
      return place === 0 ? within(cleared, 80, 100) : within(cleared, 55, 85);
    }),
  ]);
  return {
    title: 'Dungeons at their level, alone',
    note: `Quests won, thinking, setting out with no potions, ${count(runs)} runs a cell. Target: 55 to 85%, and at least 80% in the first dungeon.`,
    columns: ['Dungeon (level)', ...catalog.classes.map(({ name }) => name)],
    rows,
  };
}

function byParty(catalog: Catalog, sampling: Sampling): Table {
  const runs = sampleSize(300, sampling);
  const rows = inOrder(catalog.dungeons).map((dungeon) => {
    const play = (plan: Partial<Runs>) =>
      playRuns(catalog, { dungeon, runs, seed: seedOf(sampling.seed, dungeon.id, 'party'), ...plan });
    const others = [{ partySize: 2 }, { partySize: 4 }, { level: dungeon.topLevel }, { policy: alwaysAttack }];
    const presses = median(play({}).flatMap(({ ending, moves }) => (ending === 'victory' ? moves : [])));
    return [dungeon.name, ...others.map((plan) => percent(clearedPercent(play(plan)))), `${presses}`];
  });
  return {
    title: 'Dungeons played in other ways',
    note: `Quests won by random classes, ${count(runs)} runs a cell. No target.`,
    columns: ['Dungeon', 'Party of 2', 'Party of 4', 'At its top level', 'Always attacking', 'Median presses to win'],
    rows,
  };
}

function pay(catalog: Catalog, sampling: Sampling): Table {
  const runs = sampleSize(300, sampling);
  const show = ({ experience, gold }: Income) => `${experience.toFixed(1)} / ${gold.toFixed(1)}`;
  const rows = inOrder(catalog.dungeons).map((dungeon): Cell[] => {
    const seed = seedOf(sampling.seed, dungeon.id, 'pay');
    const income = (players: Players) => questIncome(catalog, playRuns(catalog, { dungeon, runs, seed, ...players }));
    const [fights, whole] = [fightIncome(catalog, dungeon.level, 5 * runs, seed), income({})];
    const loops = retreatLoops(dungeon).map(income);
    const most = (incomes: Income[], of: keyof Income) => Math.max(...incomes.map((one) => one[of]));
    const loop = { experience: most(loops, 'experience'), gold: most(loops, 'gold') };
    const isMet = loop.experience <= most([fights, whole], 'experience') && loop.gold <= most([fights, whole], 'gold');
    return [dungeon.name, show(fights), show(whole), { text: show(loop), isMet }];
  });
  return {
    title: 'What quests pay',
    note: `Experience / gold for 100 presses, in ordinary victories' worth, with items counted at what they sell for; ${count(runs)} runs for each depth of retreat. Target: no retreat beats ordinary play.`,
    columns: ['Dungeon', 'Ordinary fights', 'Playing to the end', 'Best loop of retreating'],
    rows,
  };
}
