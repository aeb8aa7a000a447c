// Loaded into a bot's process with --import. The database's upkeep counts minutes, and here an hour of them takes 18 s.
const MINUTE_MS = 60_000;
const HURRIED_MINUTE_MS = 300;
const { setTimeout: wait } = globalThis;

function hurried(work: (...args: unknown[]) => void, delayMs?: number, ...args: unknown[]) {
  return wait(work, delayMs === MINUTE_MS ? HURRIED_MINUTE_MS : delayMs, ...args);
}

Object.assign(globalThis, { setTimeout: hurried });
