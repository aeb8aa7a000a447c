import { LRUCache } from 'lru-cache';

const BURST = 30;
const TRACKED_USERS = 10_000;

/** A token bucket for each key. A rate of 0 lets everything through. */
export function createRateLimit(perSecond: number, now: () => number): (key: string) => boolean {
  if (perSecond === 0) return () => true;
  const capacity = Math.max(BURST, perSecond);
  const buckets = new LRUCache<string, { tokens: number; atMs: number }>({ max: TRACKED_USERS });
  return (key) => {
    const atMs = now();
    const last = buckets.get(key) ?? { tokens: capacity, atMs };
    const tokens = Math.min(capacity, last.tokens + (Math.max(0, atMs - last.atMs) * perSecond) / 1000);
    const isAllowed = tokens >= 1;
    buckets.set(key, { tokens: tokens - Number(isAllowed), atMs });
    return isAllowed;
  };
}
