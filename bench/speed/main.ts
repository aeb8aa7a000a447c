import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { missesOf, type Table, toMarkdown } from '../balance/section.js';
import { latency } from './latency.js';
import { memory } from './memory.js';
import { scale } from './scale.js';
import { type Server, startServer } from './server.js';
import { throughput } from './throughput.js';

const SECTIONS = new Map<string, (server: Server) => Promise<Table[]>>(
  Object.entries({ throughput, latency, memory, scale }),
);

const USAGE = `Usage: npm run bench -- [section ...]
Sections: ${[...SECTIONS.keys()].join(', ')}
With PROFILE_DIR set to an absolute path, each bot writes a CPU profile there.`;

function refuse(name: string): never {
  console.error(`There is no section "${name}".\n${USAGE}`);
  process.exit(2);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SECTIONS.keys()];
const sections = names.map((name) => SECTIONS.get(name) ?? refuse(name));

// Exiting is what stops the server and deletes its files.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const server = await startServer();
console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}, ` +
    `${server.description}. The load average before the run is ${loadavg()[0]?.toFixed(1)}.\n`,
);
let misses = 0;
for (const section of sections) {
  for (const table of await section(server)) {
    console.log(`${toMarkdown(table)}\n`);
    misses += missesOf(table);
  }
}
await server.stop();
console.log(
  `${misses === 0 ? 'Every target is met' : `Targets missed: ${misses}`}, in ${Math.round(process.uptime())} s.`,
);
process.exitCode = misses === 0 ? 0 : 1;
