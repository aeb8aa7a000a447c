// npm run chaos -- [--interactions 100000] [--players 48] [--seed N] [--serial]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { describeReport, simulate } from './run.js';

const PROGRESS_EVERY_MS = 15_000;

const { values } = parseArgs({
  options: {
    interactions: { type: 'string', default: '100000' },
    players: { type: 'string', default: '48' },
    seed: { type: 'string', default: String(randomInt(1, 2 ** 31)) },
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

console.error(`Simulating ${players} players with seed ${seed}.`);
const report = await simulate({ seed, interactions, players, isSerial: values.serial, onProgress });
console.log(`${describeReport(report)}\nIt took ${Math.round(performance.now() / 1000)} seconds.`);
process.exitCode = report.problems.length > 0 ? 1 : 0;
