import { and, eq } from 'drizzle-orm';
import { delvers } from '../../db/schema/index.js';
import type { WaitingRun } from '../../engine/descent/standings.js';
import { msg } from '../../language/message.js';
import { changeGold } from '../books.js';
import { withdrawCalls } from '../calls/calls.js';
import { lockPlayers } from '../characters/lock.js';
import { type Caller, type Game, transact } from '../game.js';
import { findOpenMatch } from '../matches/store.js';
import { Refusal } from '../refusal.js';
import { type LandingAim, lockRun, requireWaiting } from './runs.js';

/** Pays the caller's characters their shares, and ends the run for them. Anyone else may still go on. */
export function bank(game: Game, caller: Caller, aim: LandingAim): Promise<WaitingRun> {
  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [caller.userId]);
    const run = await lockRun(locked, aim.runId);
    const waiting = await requireWaiting(game, caller.userId, aim, tx);
    const open = await findOpenMatch(tx, caller.userId);
    if (open && open.match.id === run?.matchId) throw new Refusal(msg('descent-refused.in-lobby'), 'board');
    if (run?.matchId) await withdrawCalls(tx, `match ${run.matchId}`, caller.userId);
    const isTheirs = and(eq(delvers.descentId, aim.runId), eq(delvers.playerId, caller.userId));
    await tx.update(delvers).set({ gold: null }).where(isTheirs);
    for (const { characterId, gold } of waiting.heroes) {
      await changeGold(locked, game, { characterId, amount: gold, reason: 'descent' });
    }
    return waiting;
  });
}
