import { OUTAGE_AFTER_MS, takePulse } from '../game/clock/pulse.js';
import type { Shards } from '../game/clock/shards.js';
import type { Game } from '../game/game.js';
import type { Link } from './link.js';

export interface Pulse {
  /** Notes that these shards are up, and gives back any time for which they were not. */
  take(ids: number[]): Promise<Shards>;
  /**
   * What play on a shard has to wait for, which is nothing unless it may have been down. A turn that began before the
   * downtime was given back would get all of that time as well. It never rejects.
   */
  takeIfLate(id: number): Promise<unknown> | undefined;
}

export function createPulse(link: Link, game: Game): Pulse {
  const takenAtMs = new Map<number, number>();
  const underWay = new Map<number, Promise<unknown>>();

  async function take(ids: number[]): Promise<Shards> {
    const shards = { ids, count: link.shardCount };
    const atMs = game.now();
    await takePulse(game, shards);
    for (const id of ids) takenAtMs.set(id, atMs);
    return shards;
  }

  function takeIfLate(id: number): Promise<unknown> | undefined {
    if (game.now() - (takenAtMs.get(id) ?? 0) <= OUTAGE_AFTER_MS) return undefined;
    // A failure is left to the sweep, which meets it too and logs it.
    const done = () => underWay.delete(id);
    if (!underWay.has(id)) underWay.set(id, take([id]).then(done, done));
    return underWay.get(id);
  }

  return { take, takeIfLate };
}
