// Loaded into each bot's process with --import. It reports what the process has used, and changes nothing in it.
import { isMainThread } from 'node:worker_threads';

export interface Usage {
  cpuMs: number;
  residentBytes: number;
}

if (isMainThread) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send?.({ cpuMs: (user + system) / 1000, residentBytes: process.memoryUsage.rss() } satisfies Usage);
  });
  process.on('disconnect', () => process.exit());
}
