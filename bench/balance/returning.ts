import type { Catalog } from '../../src/engine/catalog.js';
import { MAX_LEVEL } from '../../src/engine/character/levels.js';
import { pickOne } from '../../src/engine/dice.js';
import { quickDice } from '../../src/engine/policies/index.js';
import { dayOf, scoredTry, scoreOf } from '../../src/engine/quest/daily.js';
import { inOrder } from '../../src/engine/quest/dungeon.js';
import { typicalAdventurer } from '../../src/engine/quest/loan.js';
import { playQuest } from '../../src/engine/quest/simulate.js';
import { memberAt } from '../../src/engine/quest/state.js';
import { count, percent, type Sampling, type Section, sampleSize, type Table, within } from './section.js';
import { seedOf } from './simulate.js';

const FIRST_RUNS = 4;
/** Far more than a dungeon has fresh events for. */
const MAX_RUNS = 40;

/** What someone finds who comes back day after day. */
export const returning: Section = (catalog, sampling) => [fairness(catalog, sampling), freshness(catalog, sampling)];

/** How often a veteran with a full bag outscores a newcomer on the same day, a tie counting half. */
export function veteranEdge(catalog: Catalog, days: number, seed: number) {
  const lots = quickDice(seed);
  const stacks = catalog.items.map((item) => ({ item, count: item.use ? 9 : 1 }));
  const total = { ahead: 0, cleared: 0 };
  for (let daysAgo = 0; daysAgo < days; daysAgo++) {
    const [veteran = 0, newcomer = 0] = [MAX_LEVEL, 1].map((level, place) => {
      const player = {
        ...typicalAdventurer(catalog, pickOne(catalog.classes, lots).id, level),
        stacks: place ? [] : stacks,
      };
      const plan = scoredTry(catalog, String(seed), dayOf(0, daysAgo), player);
      const { quest, ending } = playQuest(catalog, plan, seed + 2 * daysAgo + place);
      total.cleared += Number(ending === 'victory') / 2;
      return scoreOf(quest, memberAt(quest, 0));
    });
    total.ahead += (1 + Math.sign(veteran - newcomer)) / 2;
  }
  return { aheadPercent: (100 * total.ahead) / days, clearedPercent: (100 * total.cleared) / days };
}

/** For each dungeon in turn, how many runs one character makes before an event that it has met anywhere comes again. */
export function runsBeforeARepeat(catalog: Catalog, seed: number, runsEach = FIRST_RUNS): number[] {
  const { id: classId } = pickOne(catalog.classes, quickDice(seed));
  const seenEvents: string[] = [];
  return inOrder(catalog.dungeons).map((dungeon, place) => {
    const party = [typicalAdventurer(catalog, classId, dungeon.level)];
    const seen = [...seenEvents];
    for (let run = 0; run < MAX_RUNS; run++) {
      const { metEvents } = playQuest(catalog, { dungeon, party, seenEvents: seen }, seedOf(seed, place, run)).quest;
      if (metEvents.some((id) => seen.includes(id))) return run;
      seen.push(...metEvents);
      if (run < runsEach) seenEvents.push(...metEvents);
    }
    return MAX_RUNS;
  });
}

function fairness(catalog: Catalog, sampling: Sampling): Table {
  const days = sampleSize(3000, sampling);
  const { aheadPercent, clearedPercent } = veteranEdge(catalog, days, seedOf(sampling.seed, 'daily'));
  return {
    title: 'The daily dungeon',
    note: `A level 30 with every item against a level 1 with none, both thinking, on ${count(days)} days. Target: 47 to 53%.`,
    columns: ['The veteran scores higher', 'Runs that beat the boss'],
    rows: [[within(aheadPercent, 47, 53), percent(clearedPercent)]],
  };
}

function freshness(catalog: Catalog, sampling: Sampling): Table {
  const careers = Array.from({ length: sampleSize(60, sampling) }, (_, career) =>
    runsBeforeARepeat(catalog, seedOf(sampling.seed, 'career', career)),
  );
  const dungeons = inOrder(catalog.dungeons);
  const fewest = dungeons.map((_, place) => Math.min(...careers.map((runs) => runs[place] ?? 0)));
  return {
    title: 'Runs before an event repeats',
    note: `The fewest in ${count(careers.length)} careers that play each earlier dungeon ${FIRST_RUNS} times. Target: at least ${FIRST_RUNS}.`,
    columns: dungeons.map(({ name }) => name),
    rows: [fewest.map((runs) => within(runs, FIRST_RUNS, MAX_RUNS, String(runs)))],
  };
}
