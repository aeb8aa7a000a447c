// The worker thread of `inspectPack`.
import { parentPort, workerData } from 'node:worker_threads';
import { addServerPack } from '../../content/add-server-pack.js';
import { countEntries } from '../../content/kinds.js';
import { readServerPack } from '../../content/server-pack.js';
import { difficulties } from './difficulty.js';
import type { Finding, Job } from './inspect.js';

const { file, catalog }: Job = workerData;
const tell = (finding: Finding) => parentPort?.postMessage(finding);

const reading = readServerPack(file, catalog);
if (reading.isValid) {
  const { written, notes, sizeBytes } = reading;
  tell({ verdict: { isValid: true, written, notes, sizeBytes, counts: countEntries(reading.pack) } });
  for (const difficulty of difficulties(addServerPack(catalog, written) ?? catalog, catalog)) tell({ difficulty });
} else {
  tell({ verdict: reading });
}
