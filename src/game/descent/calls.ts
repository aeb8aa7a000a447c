import { and, ne } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { delvers } from '../../db/schema/index.js';
import { callPlayer } from '../calls/calls.js';
import type { Caller, Game } from '../game.js';
import type { Match } from '../matches/match.js';
import { type Descent, isOnLanding } from './runs.js';

/** A player who is still at the landing has joined by then, and is not called. */
export const CALL_AFTER_MS = 15_000;

/** Calls everyone else on a run's landing to the lobby that the caller has opened there. */
export async function callParty(
  tx: Transaction,
  game: Game,
  caller: Caller,
  run: Descent,
  lobby: Match,
  channelId: string | null,
): Promise<void> {
  const others = await tx
    .selectDistinct({ playerId: delvers.playerId })
    .from(delvers)
    .where(and(isOnLanding(run), ne(delvers.playerId, caller.userId)));
  for (const playerId of others.flatMap((other) => other.playerId ?? [])) {
    await callPlayer(tx, game, playerId, {
      about: `match ${lobby.id}`,
      call: { kind: 'party-gathers', matchId: lobby.id, runId: run.id, floor: run.depth + 1 },
      guildId: caller.guildId,
      channelId,
      delayMs: CALL_AFTER_MS,
      untilMs: lobby.deadline?.getTime() ?? null,
    });
  }
}
