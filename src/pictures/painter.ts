import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import { packagePath } from '../package-root.js';
import { altText } from './alt-text.js';
import { checkLimits } from './limits.js';
import type { Picture } from './picture.js';
import type { Sketch } from './sketch.js';
import { sketchOf } from './wording.js';

export interface Painting {
  /** A plain ASCII file name, for `attachment://`. */
  name: string;
  data: Buffer;
  alt: string;
}

export interface Painter {
  /** In the language of the caller. Never throws: `null` means that the reply goes without its picture. */
  paint(picture: Picture): Promise<Painting | null>;
  /** The machine has more urgent work: for the next moment, only pictures that are already drawn are given. */
  standBack(): void;
  /** Waits for what is under way; later calls to `paint` give `null`. */
  close(): Promise<void>;
}

export interface PainterOptions {
  /** The longest a caller waits. The default leaves room for a slow host's first picture to load the canvas. */
  budgetMs?: number;
  /** Pictures drawing or waiting. Under load, this is what keeps replies quick. */
  maxPending?: number;
  cacheBytes?: number;
  onError?(error: unknown): void;
}

const STAND_BACK_MS = 100;

/** One thread, so that pictures take at most one core and one canvas's memory. */
function startThread(): Piscina<Sketch, Uint8Array> {
  return new Piscina({
    filename: packagePath('dist', 'src', 'pictures', 'easel.js'),
    name: 'draw',
    minThreads: 1,
    maxThreads: 1,
    execArgv: [],
    // The canvas frees what it has drawn with from the thread's event loop, which waiting on atomics would halt.
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
    recordTiming: false,
  });
}

export function createPainter(options: PainterOptions = {}): Painter {
  const { budgetMs = 1000, maxPending = 4, cacheBytes = 512 * 1024 } = options;
  const cache = new LRUCache<string, Buffer>({ maxSize: cacheBytes, sizeCalculation: (data) => data.length });
  const pending = new Map<string, Promise<Buffer | null>>();
  let thread: Piscina<Sketch, Uint8Array> | undefined;
  let isClosed = false;
  let resumeAtMs = 0;

  function fail(error: unknown): null {
    try {
      options.onError?.(error);
    } catch {
      // A listener's fault must not cost a player the reply, and there is nobody left to tell.
    }
    return null;
  }

  async function draw(sketch: Sketch, key: string): Promise<Buffer> {
    // A bot that shows no picture never starts it, and one that cannot load the canvas still plays.
    thread ??= startThread().on('error', fail);
    const { buffer, byteOffset, length } = await thread.run(sketch);
    const data = Buffer.from(buffer, byteOffset, length);
    cache.set(key, data);
    return data;
  }

  async function drawnInTime(sketch: Sketch, key: string): Promise<Buffer | null> {
    if (!pending.has(key)) {
      if (pending.size >= maxPending || performance.now() < resumeAtMs) return null;
      pending.set(
        key,
        draw(sketch, key)
          .catch(fail)
          .finally(() => pending.delete(key)),
      );
    }
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<null>((resolve) => (timer = setTimeout(resolve, budgetMs, null)));
    const data = await Promise.race([pending.get(key) ?? null, late]);
    clearTimeout(timer);
    return data;
  }

  return {
    async paint(picture) {
      if (isClosed) return null;
      try {
        checkLimits(picture);
        const sketch = sketchOf(picture);
        const key = createHash('sha256').update(JSON.stringify(sketch)).digest('hex');
        const data = cache.get(key) ?? (await drawnInTime(sketch, key));
        return data && { name: `${picture.kind}-${key.slice(0, 8)}.jpg`, data, alt: altText(sketch) };
      } catch (error) {
        return fail(error);
      }
    },
    standBack() {
      resumeAtMs = performance.now() + STAND_BACK_MS;
    },
    async close() {
      isClosed = true;
      await Promise.all(pending.values());
      await thread?.destroy();
    },
  };
}
