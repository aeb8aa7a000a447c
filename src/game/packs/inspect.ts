import { Worker } from 'node:worker_threads';
import type { Written } from '../../content/checks/written.js';
import type { Problem } from '../../content/problems.js';
import type { PackFile } from '../../content/read/file.js';
import type { Catalog } from '../../engine/catalog.js';
import type { Difficulty, PackCounts } from '../../engine/packs.js';
import { msg } from '../../language/message.js';
import { packagePath } from '../../package-root.js';
import { Refusal } from '../refusal.js';

/** A thread runs plain JavaScript, so it is the built file even when the rest runs from source. */
const INSPECTOR = packagePath('dist', 'src', 'game', 'packs', 'inspector.js');
const READING_MS = 30_000;
const SIMULATION_MS = 15_000;
/** Keeps any import within 100 MB. A file that needs more is refused. */
const HEAP_MB = { maxOldGenerationSizeMb: 84, maxYoungGenerationSizeMb: 4 };

export interface Job {
  file: PackFile;
  catalog: Catalog;
}

type Verdict =
  | { isValid: true; written: Written; counts: PackCounts; sizeBytes: number; notes: Problem[] }
  | { isValid: false; problems: Problem[]; notes: Problem[] };

export type Finding = { verdict: Verdict } | { difficulty: Difficulty };

export type Inspection = Verdict & { difficulties: Difficulty[] };

/**
 * Reads a pack and plays against it on a thread of its own: both take seconds, in which other players must be served.
 * When the simulation's time is up, what has been rated so far is kept.
 */
export function inspectPack(job: Job): Promise<Inspection> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(INSPECTOR, { workerData: job, execArgv: [], resourceLimits: HEAP_MB });
    const stopAfter = (ms: number) => setTimeout(() => worker.terminate(), ms);
    const difficulties: Difficulty[] = [];
    let verdict: Verdict | undefined;
    let timer = stopAfter(READING_MS);
    worker.on('message', (finding: Finding) => {
      if ('difficulty' in finding) {
        difficulties.push(finding.difficulty);
        return;
      }
      verdict = finding.verdict;
      clearTimeout(timer);
      timer = stopAfter(SIMULATION_MS);
    });
    // What breaks a simulated match would break a real one, so the pack is not taken.
    worker.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') verdict = undefined;
      else reject(error);
    });
    worker.on('exit', () => {
      clearTimeout(timer);
      if (verdict) resolve({ ...verdict, difficulties });
      else reject(new Refusal(msg('pack-too-much')));
    });
  });
}
