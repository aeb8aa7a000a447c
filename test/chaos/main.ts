// npm run chaos -- [--interactions 100000] [--players 48] [--seed N] [--serial] [--cups]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { describeReport, simulate } from './run.js';
import { describeCup, simulateSlowCup } from './time-zones.js';

const PROGRESS_EVERY_MS = 15_000;

const { values } = parseArgs({
  options: {
    interactions: { type: 'string', default: '100000' },
    players: { type: 'string', default: '48' },
    seed: { type: 'string', default: String(randomInt(1, 2 ** 31)) },
    cups: { type: 'boolean', default: false },
    serial: { type: 'boolean', default: false },
  },
});

const [interactions, players, seed] = ['interactions', 'players', 'seed'].map((name) => {
  if (/^[1-9]\d{0,9}$/.test(values[name])) return Number(values[name]);
  console.error(`--${name} must be a whole number above 0, not "${values[name]}".`);
  return process.exit(2);
});

let shownAtMs = performance.now();
let problemsShown = 0;
function onProgress(done: number, problems: string[]) {
  for (const problem of problems.slice(problemsShown)) console.error(problem);
  problemsShown = problems.length;
  if (performance.now() - shownAtMs < PROGRESS_EVERY_MS) return;
  shownAtMs = performance.now();
  console.error(`${done} of ${interactions} interactions`);
}

let problems = 0;
if (!values.cups) {
  console.error(`Simulating ${players} players with seed ${seed}.`);
  const report = await simulate({ seed, interactions, players, isSerial: values.serial, onProgress });
  console.log(describeReport(report));
  problems += report.problems.length;
}
for (const plan of [
  { seed, format: 'swiss', players: 30 },
  { seed, format: 'knockout', players: 64 },
] as const) {
  console.error(`Simulating a slow ${plan.format} with seed ${seed}.`);
  const report = await simulateSlowCup(plan);
  console.log(describeCup(plan, report));
  problems += report.problems.length;
}
console.log(`It took ${Math.round(performance.now() / 1000)} seconds.`);
process.exitCode = problems > 0 ? 1 : 0;
