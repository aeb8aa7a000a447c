import { createHash } from 'node:crypto';
import { altText } from './alt-text.js';
import { createCache } from './cache.js';
import type { Easel } from './easel.js';
import { watchLag } from './lag.js';
import { checkLimits } from './limits.js';
import type { Picture } from './picture.js';

export interface Painting {
  /** A plain ASCII file name, for `attachment://`. */
  name: string;
  data: Buffer;
  alt: string;
}

export interface Painter {
  /** Never throws. `null` means that the reply goes without its picture. */
  paint(picture: Picture): Promise<Painting | null>;
  /** The process has more urgent work: for the next moment, only pictures that are already drawn are given. */
  standBack(): void;
  /** Waits for what is under way; later calls to `paint` give `null`. */
  close(): Promise<void>;
}

export type ShedReason = 'busy' | 'crowded' | 'lagging' | 'late';

const STAND_BACK_MS = 250;

export interface PainterOptions {
  /** The longest a caller waits in all. The default leaves room for a slow host's first picture to load the canvas. */
  budgetMs?: number;
  /** The longest a picture waits behind others. Under load, this is what keeps replies quick. */
  maxWaitMs?: number;
  /** Pictures drawing or waiting. They are drawn one at a time, so encoding takes at most one core. */
  maxPending?: number;
  /** The sustained event-loop delay above which nothing is drawn. */
  maxLagMs?: number;
  cacheBytes?: number;
  onError?(error: unknown): void;
  onShed?(reason: ShedReason): void;
}

export function createPainter(options: PainterOptions = {}): Painter {
  const { budgetMs = 1000, maxWaitMs = 30, maxPending = 3, maxLagMs = 35, cacheBytes = 512 * 1024 } = options;
  const cache = createCache<Painting>(cacheBytes);
  const lag = watchLag();
  let easel: Promise<Easel> | undefined;
  let lastInLine: Promise<unknown> = Promise.resolve();
  let pending = 0;
  let isClosed = false;
  let resumeAtMs = 0;

  const shed = (reason: ShedReason) => report(options.onShed, reason);
  const fail = (error: unknown) => report(options.onError, error);

  async function draw(picture: Picture, key: string): Promise<Painting> {
    // A bot that shows no picture never loads the native library, and one that cannot load it still plays.
    easel ??= import('./easel.js').then(({ createEasel }) => createEasel());
    const data = await (await easel)(picture);
    const painting = { name: `${picture.kind}-${key.slice(0, 8)}.jpg`, data, alt: altText(picture) };
    cache.add(key, painting);
    return painting;
  }

  function enqueue(picture: Picture, key: string): Promise<Painting | null> {
    return new Promise((resolve) => {
      let hasGivenUp = false;
      const giveUpAfter = (delayMs: number, reason: ShedReason) =>
        setTimeout(() => {
          if (!hasGivenUp) resolve(shed(reason));
          hasGivenUp = true;
        }, delayMs);
      const budget = giveUpAfter(budgetMs, 'late');
      const wait = pending > 0 ? giveUpAfter(maxWaitMs, 'busy') : undefined;
      pending++;
      lastInLine = lastInLine.then(async () => {
        clearTimeout(wait);
        const painting = hasGivenUp ? null : (cache.get(key) ?? (await draw(picture, key).catch(fail)));
        clearTimeout(budget);
        pending--;
        resolve(painting);
      });
    });
  }

  return {
    async paint(picture) {
      if (isClosed) return null;
      try {
        checkLimits(picture);
        const key = createHash('sha256').update(JSON.stringify(picture)).digest('hex');
        const finished = cache.get(key);
        if (finished) return finished;
        if (pending >= maxPending) return shed('busy');
        if (performance.now() < resumeAtMs) return shed('crowded');
        if (lag.lagMs() > maxLagMs) return shed('lagging');
        return await enqueue(picture, key);
      } catch (error) {
        return fail(error);
      }
    },
    standBack() {
      resumeAtMs = performance.now() + STAND_BACK_MS;
    },
    async close() {
      isClosed = true;
      lag.stop();
      await lastInLine;
    },
  };
}

function report<Detail>(listener: ((detail: Detail) => void) | undefined, detail: Detail): null {
  try {
    listener?.(detail);
  } catch {
    // A listener's fault must not cost a player the reply, and there is nobody left to tell.
  }
  return null;
}
