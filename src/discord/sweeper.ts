import type { Logger } from 'pino';
import { isDatabaseAway } from '../db/errors.js';
import { prune } from '../game/clock/prune.js';
import { OUTAGE_AFTER_MS } from '../game/clock/pulse.js';
import type { Game } from '../game/game.js';
import type { BoardEditor } from './boards.js';
import { CHORES } from './chores.js';
import { handOutHonours } from './hand-out-honours.js';
import type { Link } from './link.js';
import { watchPresence } from './presence.js';
import type { Pulse } from './pulse.js';
import type { Roles } from './roles.js';
import { sendAnnouncements } from './send-announcements.js';
import { sendCalls } from './send-calls.js';

const PRUNE_EVERY_MS = 600_000;
/** A sweep stops short of looking like an outage; whatever is still due waits for the next. */
const SWEEP_BUDGET_MS = OUTAGE_AFTER_MS / 3;

export interface SweeperParts {
  link: Link;
  game: Game;
  pulse: Pulse;
  editor: BoardEditor;
  roles: Roles;
  log: Logger;
  /** Work that goes on after the sweep has returned, so that a slow Discord does not stop the clock. */
  track(work: Promise<unknown>): void;
  /** The database has just answered. */
  onPulse(): void;
}

/** Returns the sweep: everything that happens because time has passed. It never rejects. */
export function createSweeper({
  link,
  game,
  pulse,
  editor,
  roles,
  log,
  track,
  onPulse,
}: SweeperParts): (budgetMs?: number) => Promise<void> {
  const tendServers = watchPresence(link.gateway, game);
  const underWay = new Set<string>();
  let prunedAtMs = Number.NEGATIVE_INFINITY;

  /** A chore that cannot be done must not keep the others, or the calls, from being seen to. */
  function passOver(err: unknown): null {
    if (isDatabaseAway(err)) throw err;
    log.error({ err }, 'chore failed');
    return null;
  }

  /** Starts work that outlasts the sweep, unless the last of its kind is still going. */
  function begin(failure: string, work: () => Promise<unknown>): void {
    if (underWay.has(failure)) return;
    underWay.add(failure);
    const done = work().catch((err: unknown) => log.warn({ err }, failure));
    track(done.finally(() => underWay.delete(failure)));
  }

  async function sweep(budgetMs: number): Promise<void> {
    // Only what was due while players are known to have got through may run out.
    const dueMs = game.now();
    const hearing = await link.confirmShards();
    if (hearing.length === 0) return;
    const shards = await pulse.take(hearing);
    onPulse();
    for (const chore of CHORES) {
      const stopAt = performance.now() + budgetMs / CHORES.length;
      do {
        const broadcasts = await chore(game, shards, dueMs).catch(passOver);
        if (!broadcasts) break;
        for (const broadcast of broadcasts) track(editor.inOrder(broadcast, () => editor.refresh(broadcast)));
      } while (performance.now() < stopAt);
    }
    begin('calls not sent', () => sendCalls(game, link.api.asBot, shards, log));
    begin('honours not given', async () => {
      await handOutHonours(game, roles, shards, log);
      await sendAnnouncements(game, link.api.asBot, shards, log);
    });
    track(tendServers(shards).catch((err: unknown) => log.warn({ err }, 'removed servers not tended')));
    if (dueMs - prunedAtMs < PRUNE_EVERY_MS) return;
    prunedAtMs = dueMs;
    begin('old records not pruned', () => prune(game));
  }

  return (budgetMs = SWEEP_BUDGET_MS) =>
    sweep(budgetMs).catch((err: unknown) => log[isDatabaseAway(err) ? 'warn' : 'error']({ err }, 'sweep failed'));
}
