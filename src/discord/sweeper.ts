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
  let isCalling = false;
  let isHonouring = false;
  let prunedAtMs = Number.NEGATIVE_INFINITY;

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
        const broadcasts = await chore(game, shards, dueMs);
        if (!broadcasts) break;
        for (const broadcast of broadcasts) track(editor.inOrder(broadcast, () => editor.refresh(broadcast)));
      } while (performance.now() < stopAt);
    }
    if (!isCalling) {
      isCalling = true;
      const sent = sendCalls(game, link.api.asBot, shards, log);
      track(sent.catch((err: unknown) => log.warn({ err }, 'calls not sent')).finally(() => (isCalling = false)));
    }
    if (!isHonouring) {
      isHonouring = true;
      const done = handOutHonours(game, roles, shards, log).then(() =>
        sendAnnouncements(game, link.api.asBot, shards, log),
      );
      track(done.catch((err: unknown) => log.warn({ err }, 'honours not given')).finally(() => (isHonouring = false)));
    }
    track(tendServers(shards).catch((err: unknown) => log.warn({ err }, 'removed servers not tended')));
    if (dueMs - prunedAtMs < PRUNE_EVERY_MS) return;
    prunedAtMs = dueMs;
    track(prune(game).catch((err: unknown) => log.warn({ err }, 'old records not pruned')));
  }

  return (budgetMs = SWEEP_BUDGET_MS) =>
    sweep(budgetMs).catch((err: unknown) => log[isDatabaseAway(err) ? 'warn' : 'error']({ err }, 'sweep failed'));
}
