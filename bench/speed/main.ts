import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { missesOf, type Table, toMarkdown } from '../balance/section.js';
import { disk } from './disk.js';
import { embedded } from './embedded.js';
import { latency } from './latency.js';
import { memory } from './memory.js';
import { ranking } from './ranking.js';
import { scale } from './scale.js';
import { type Server, startServer } from './server.js';
import { slowDuels } from './slow-duels.js';
import { throughput } from './throughput.js';

const SECTIONS = new Map<string, (server: Server, size: number) => Promise<Table[]>>(
  Object.entries({ throughput, latency, memory, embedded, disk, scale, slow: slowDuels, ranking }),
);

const USAGE = `Usage: npm run bench -- [section ...] [--size 0.05]
Sections: ${[...SECTIONS.keys()].join(', ')}
--size scales the work, for a quick trial or a long soak; the published figures use 1.
With PROFILE_DIR set to an absolute path, each bot writes a CPU profile there.`;

function refuse(complaint: string): never {
  console.error(`${complaint}\n${USAGE}`);
  process.exit(2);
}

const { values, positionals } = parseArgs({ options: { size: { type: 'string' } }, allowPositionals: true });
const size = Number(values.size ?? 1);
if (!(size >= 0.01 && size <= 100)) refuse('--size must be from 0.01 to 100.');
const names = positionals.length > 0 ? positionals : [...SECTIONS.keys()];
const sections = names.map((name) => SECTIONS.get(name) ?? refuse(`There is no section "${name}".`));

// Exiting is what stops the server and deletes its files.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const server = await startServer();
console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}, ` +
    `${server.description}. The load average before the run is ${loadavg()[0]?.toFixed(1)}.\n`,
);
let misses = 0;
for (const section of sections) {
  const startedAtS = process.uptime();
  for (const table of await section(server, size)) {
    console.log(`${toMarkdown(table)}\n`);
    misses += missesOf(table);
  }
  console.log(`(${Math.round(process.uptime() - startedAtS)} s)\n`);
}
await server.stop();
console.log(
  `${misses === 0 ? 'Every target is met' : `Targets missed: ${misses}`}, in ${Math.round(process.uptime())} s.`,
);
process.exitCode = misses === 0 ? 0 : 1;
