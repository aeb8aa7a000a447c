import { SnowflakeUtil } from 'discord.js';

/** An interaction that comes later than this may be past its 3 seconds before it can be answered. */
export const DOUBTFUL_AFTER_MS = 1500;

/**
 * How long interactions were on their way, by the time in their ids. The host's clock may be wrong by any amount, so
 * each is measured against the quickest, and only Discord can say that one is dead.
 */
export class Lateness {
  readonly #now: () => number;
  #usualAgeMs = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  measure(interactionId: string): number {
    const ageMs = this.#now() - SnowflakeUtil.timestampFrom(interactionId);
    this.#usualAgeMs = Math.min(this.#usualAgeMs, ageMs);
    return ageMs - this.#usualAgeMs;
  }

  /** Discord took an answer to one that seemed late, so the clock is to blame. */
  excuse(interactionId: string, arrivedAtMs: number): void {
    this.#usualAgeMs = arrivedAtMs - SnowflakeUtil.timestampFrom(interactionId);
  }
}
