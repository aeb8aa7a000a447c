import type { Transaction } from '../../db/database.js';
import type { CupCall } from '../../engine/tournaments/tournament.js';
import { callPlayer, withdrawCalls } from '../calls/calls.js';
import type { Game } from '../game.js';
import { channelOf, type Tournament } from './store.js';

/** A player has one call about a tournament at a time. */
export function callEntrant(
  tx: Transaction,
  game: Game,
  tournament: Tournament,
  playerId: string,
  { why, byMs, delayMs }: Pick<CupCall, 'why' | 'byMs'> & { delayMs?: number },
): Promise<void> {
  const { id, guildId } = tournament;
  return callPlayer(tx, game, playerId, {
    about: `tournament ${id}`,
    call: { kind: 'cup', tournamentId: id, why, byMs },
    guildId,
    channelId: channelOf(tournament),
    delayMs,
    untilMs: byMs,
  });
}

/** One player's, or everyone's. */
export function withdrawCupCalls(tx: Transaction, { id }: Tournament, playerId?: string): Promise<void> {
  return withdrawCalls(tx, `tournament ${id}`, playerId);
}
