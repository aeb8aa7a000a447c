import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { HostError } from './host-error.js';

const STOP_TIMEOUT_MS = 25_000;
const PARENT_CHECK_MS = 250;
/** Under npm, one Ctrl+C arrives twice. */
const SAME_SIGNAL_MS = 1_000;

/** Registers how to undo a step of starting up. Steps are undone in reverse. */
export type OnStop = (undo: () => unknown) => void;

/** Starts everything, and resolves with why it cannot go on, if that ever happens. */
export type Service = (onStop: OnStop) => Promise<HostError>;

function whenAskedToStop(stop: (signal: string) => void): void {
  let askedAtMs: number | undefined;
  const ask = (signal: string) => {
    if (askedAtMs === undefined) stop(signal);
    askedAtMs ??= Date.now();
    if (Date.now() - askedAtMs > SAME_SIGNAL_MS) process.exit(1);
  };
  process.on('SIGINT', ask).on('SIGTERM', ask);

  // npm passes a signal to the shell that it ran us in, which dies and would leave the bot running.
  if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
  const shell = process.ppid;
  setInterval(() => askedAtMs === undefined && process.ppid !== shell && ask('npm ended'), PARENT_CHECK_MS).unref();
}

/**
 * Runs a service until a signal or a failure, then takes down what it started, finishing the work under way. A
 * second signal, or a stop that takes too long, ends the process at once: every move is a transaction, so that is safe.
 */
export async function runService(log: Logger, service: Service): Promise<void> {
  const undoSteps: (() => unknown)[] = [];
  const asked = new Promise<void>((resolve, reject) => {
    whenAskedToStop((signal) => {
      log.info({ signal }, 'stopping');
      resolve();
    });
    process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
    process.on('uncaughtException', reject);
  });

  async function undoAll(): Promise<void> {
    for (const undo of undoSteps.toReversed()) {
      try {
        await undo();
      } catch (err) {
        log.error({ err }, 'a step of stopping failed');
      }
    }
  }

  const failure = await Promise.race([asked, service((undo) => undoSteps.push(undo))]).catch((error: unknown) => error);
  const gaveUp = new HostError(`Work was still under way after ${STOP_TIMEOUT_MS / 1000} seconds, and was abandoned.`);
  const late = await Promise.race([undoAll(), setTimeout(STOP_TIMEOUT_MS, gaveUp, { ref: false })]);
  if (failure ?? late) throw failure ?? late;
}
