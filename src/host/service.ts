import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { HostError } from './host-error.js';

const STOP_TIMEOUT_MS = 25_000;

/** Registers how to undo a step of starting up. Steps are undone in reverse. */
export type OnStop = (undo: () => unknown) => void;

/** Starts everything, and resolves with why it cannot go on, if that ever happens. */
export type Service = (onStop: OnStop) => Promise<HostError>;

/**
 * Runs a service until a signal or a failure, then takes down what it started, finishing the work under way. A
 * second signal, or a stop that takes too long, ends the process at once: every move is a transaction, so that is safe.
 */
export async function runService(log: Logger, service: Service): Promise<void> {
  const undoSteps: (() => unknown)[] = [];
  const asked = new Promise<void>((resolve, reject) => {
    let firstAskedAtMs: number | undefined;
    for (const signal of ['SIGINT', 'SIGTERM'] as const) {
      process.on(signal, () => {
        firstAskedAtMs ??= Date.now();
        // Under npm, one Ctrl+C arrives twice.
        if (Date.now() - firstAskedAtMs > 1_000) process.exit(1);
        log.info({ signal }, 'stopping');
        resolve();
      });
    }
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
