import { expect, test } from 'vitest';
import { describeReport, simulate } from './run.js';

test('under every fault, each kind of match is played out, nobody is stuck and the gold adds up', async () => {
  const report = await simulate({ seed: 1, interactions: 1000 });
  console.log(describeReport(report));
  expect(report.problems, `Seed ${report.seed}`).toEqual([]);
  for (const what of ['health figures', 'intents', 'rewards'])
    expect(report.counts[`${what} checked`]).toBeGreaterThan(0);
});
