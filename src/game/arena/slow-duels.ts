import type { Side } from '../../engine/combat/state.js';
import type { ShownMatch } from '../../engine/matches/match.js';
import { msg } from '../../language/message.js';
import { withdrawCalls } from '../calls/calls.js';
import type { Caller, Game } from '../game.js';
import { lookBack } from '../matches/look.js';
import { type Played, shown } from '../matches/match.js';
import { findMatch, findSlowDuels } from '../matches/store.js';
import { Refusal } from '../refusal.js';

/** The one whose clock runs out first comes first. */
export async function slowDuelsOf(game: Game, playerId: string): Promise<{ match: ShownMatch<'duel'>; side: Side }[]> {
  return (await findSlowDuels(game.db, playerId))
    .flatMap(({ match, seat }) => (match.kind === 'duel' ? { match: shown<'duel'>(match), side: seat as Side } : []))
    .sort((a, b) => (a.match.deadlineMs ?? 0) - (b.match.deadlineMs ?? 0));
}

/** A result that has been looked at needs no more telling. */
export async function enterDuel(game: Game, caller: Caller, matchId: number): Promise<Played> {
  const looked = await lookBack(game, caller, matchId);
  if (looked.match.isOver) await withdrawCalls(game.db, `match ${matchId}`, caller.userId);
  return looked;
}

/** The same, for what would be posted for others to see, which belongs in the server where the duel began. */
export async function lookBackInItsServer(game: Game, caller: Caller, matchId: number): Promise<Played> {
  const looked = await lookBack(game, caller, matchId);
  const isHere = (await findMatch(game.db, matchId))?.guildId === caller.guildId;
  if (!isHere) throw new Refusal(msg('slow-refusal.elsewhere'), 'slow-duels', 'home');
  return looked;
}
