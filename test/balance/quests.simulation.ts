import { expect, test } from 'vitest';
import { clearedPercent, fightIncome, playRuns, questIncome, retreatLoops } from '../../bench/balance/quests.js';
import { loadCatalog } from '../../src/content/load.js';
import { event } from '../../src/content/schema/events.js';
import { quickDice } from '../../src/engine/policies/index.js';
import { inOrder } from '../../src/engine/quest/dungeon.js';
import { typicalAdventurer } from '../../src/engine/quest/loan.js';
import { startQuest } from '../../src/engine/quest/start.js';

const catalog = loadCatalog();
const [first, ...later] = inOrder(catalog.dungeons);

// A small sample, so the classes are pooled. `npm run balance -- quests` holds each class to the same targets.
test('thinking play clears the first dungeon at least 80% of the time', () => {
  expect(clearedPercent(playRuns(catalog, { dungeon: first, runs: 150, seed: 1 }))).toBeGreaterThanOrEqual(80);
});

test.each(later)(
  'thinking play clears $name 55 to 85% of the time',
  (dungeon) => {
    const cleared = clearedPercent(playRuns(catalog, { dungeon, runs: 150, seed: 1 }));
    expect(cleared).toBeGreaterThanOrEqual(55);
    expect(cleared).toBeLessThanOrEqual(85);
  },
  60_000,
);

test('starting, looting and retreating pays less by the press than ordinary fights', () => {
  const ordinary = fightIncome(catalog, first.level, 300, 1);
  for (const loop of retreatLoops(first)) {
    const { experience, gold } = questIncome(
      catalog,
      playRuns(catalog, { dungeon: first, runs: 40, seed: 1, ...loop }),
    );
    expect(experience).toBeLessThan(ordinary.experience);
    expect(gold).toBeLessThan(ordinary.gold);
  }
}, 60_000);

test("a server's events turn up in the game's dungeons, and limit their pay only when they are generous", () => {
  const startWith = (health: number, seed: number) => {
    const own = event.parse({ description: 'Our own.', health });
    const plan = { dungeon: first, party: [typicalAdventurer(catalog, 'mage', 1)], base: catalog };
    const quest = startQuest({ ...catalog, events: [...catalog.events, own] }, plan, quickDice(seed));
    return { isDrawn: quest.ways.some((way) => way.event === own), isLimited: quest.isHomemade };
  };
  const seeds = Array.from({ length: 40 }, (_, seed) => seed);
  const generous = seeds.map((seed) => startWith(999, seed));
  expect(generous.filter(({ isDrawn }) => isDrawn).length).toBeGreaterThan(4);
  expect(generous.every(({ isDrawn, isLimited }) => isDrawn === isLimited)).toBe(true);
  expect(seeds.some((seed) => startWith(10, seed).isLimited)).toBe(false);
});
