import { setTimeout } from 'node:timers/promises';

interface Source<Result> {
  next(): Promise<Result>;
}

/** Every player acts again as soon as they are answered, for as long as `goesOn` says so. */
export async function flatOut<Result>(players: Source<Result>[], goesOn: (sent: number) => boolean): Promise<Result[]> {
  const results: Result[] = [];
  let sent = 0;
  await Promise.all(
    players.map(async (player) => {
      while (goesOn(sent++)) results.push(await player.next());
    }),
  );
  return results;
}

export function forSeconds(seconds: number): () => boolean {
  const endAt = performance.now() + seconds * 1000;
  return () => performance.now() < endAt;
}

/**
 * Interactions arrive at random moments, however slow the answers are. Each is timed from when it was due, so a stall
 * here or in the bot counts against every interaction that it held up.
 */
export async function atRate<Result>(players: Source<Result>[], perSecond: number, total: number) {
  const idle = [...players];
  const underWay = new Set<Promise<unknown>>();
  const results: (Result & { tookMs: number })[] = [];
  let nextAt = performance.now();
  for (let sent = 0; sent < total; sent++) {
    nextAt -= (Math.log(1 - Math.random()) * 1000) / perSecond;
    const dueAt = nextAt;
    while (performance.now() < dueAt) await setTimeout(dueAt - performance.now());
    if (idle.length === 0) await Promise.race(underWay);
    const [player] = idle.splice(Math.floor(Math.random() * idle.length), 1) as [Source<Result>];
    const answered: Promise<unknown> = player.next().then((result) => {
      results.push({ ...result, tookMs: performance.now() - dueAt });
      idle.push(player);
      underWay.delete(answered);
    });
    underWay.add(answered);
  }
  await Promise.all(underWay);
  return results;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? Number.NaN;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
