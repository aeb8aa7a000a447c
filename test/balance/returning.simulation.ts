import { expect, test } from 'vitest';
import { runsBeforeARepeat } from '../../bench/balance/returning.js';
import { loadCatalog } from '../../src/content/load.js';

test.each([1, 2, 3])("no event repeats in a dungeon's first four runs (career %i)", (seed) => {
  expect(Math.min(...runsBeforeARepeat(loadCatalog(), seed))).toBeGreaterThanOrEqual(4);
});
