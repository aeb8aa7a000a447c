// Loaded into each bot's process with --import. It reports what the process has used, and changes nothing in it.
import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

export interface Usage {
  cpuMs: number;
  residentBytes: number;
  peakBytes: number;
}

/** On Linux, `maxRSS` starts at the size of the process that started this one. */
function peakKib(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

if (isMainThread) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    const sizes = { residentBytes: process.memoryUsage.rss(), peakBytes: peakKib() * 1024 };
    process.send?.({ cpuMs: (user + system) / 1000, ...sizes } satisfies Usage);
  });
  process.on('disconnect', () => process.exit());
}
