const SAMPLE_MS = 50;
/** With these two, one stall of any length reads as 25 ms: only lateness that lasts reads higher. */
const LONGEST_SAMPLE_MS = 100;
const SAMPLE_WEIGHT = 0.25;

/** A moving average of how late the event loop runs its timers. It does not keep the process alive. */
export function watchLag(): { lagMs(): number; stop(): void } {
  let averageMs = 0;
  let sampledAt = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    const lateMs = Math.min(LONGEST_SAMPLE_MS, Math.max(0, now - sampledAt - SAMPLE_MS));
    averageMs += (lateMs - averageMs) * SAMPLE_WEIGHT;
    sampledAt = now;
  }, SAMPLE_MS).unref();
  return { lagMs: () => averageMs, stop: () => clearInterval(timer) };
}
