import { expect, test } from 'vitest';
import { describeCup, simulateSlowCup } from './time-zones.js';

test.each([
  { seed: 1, format: 'swiss', players: 5 },
  { seed: 2, format: 'knockout', players: 6 },
])('$players players in three time zones finish a slow $format, and nobody loses on time', async (plan) => {
  const report = await simulateSlowCup(plan);
  console.log(describeCup(plan, report));
  expect(report.problems).toEqual([]);
  for (const what of ['restarts', 'refused direct messages', 'calls by direct message', 'calls in the channel'])
    expect(report.counts[what], what).toBeGreaterThan(0);
});
