import { msg } from '../../language/message.js';
import { withdrawCalls } from '../calls/calls.js';
import { lockPlayers } from '../characters/lock.js';
import { activeCharacter } from '../characters/store.js';
import { delversOf } from '../descent/party.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { noteMember } from '../servers.js';
import { changeLocked } from './change.js';
import { updateOf } from './kinds.js';
import { lobbyWithRoom, memberOf, notGathering } from './lobby.js';
import type { MatchUpdate } from './match.js';
import { seatsOf, takeSeat } from './seats.js';
import { lockMatch } from './store.js';

export function joinLobby(game: Game, caller: Caller, matchId: number): Promise<MatchUpdate> {
  const { userId } = caller;
  return transact(game, caller, async (tx) => {
    const match = await lockMatch(tx, matchId);
    if (!match) throw notGathering();
    const lobby = lobbyWithRoom(match);
    const { plan } = lobby;
    if (plan.kind === 'sortie' && match.guildId !== caller.guildId) {
      throw new Refusal(msg('sortie-other-server'), 'raid');
    }
    if ((await seatsOf(tx, matchId)).some(({ playerId, isOpen }) => isOpen && playerId === userId)) {
      throw new Refusal(msg('lobby-already-in'));
    }
    const locked = await lockPlayers(tx, [userId]);
    const joining =
      plan.kind === 'descent' ? await delversOf(tx, game, userId, plan) : [await activeCharacter(game, userId, tx)];
    await takeSeat(locked, matchId, lobby.seatsGiven, userId);
    await noteMember(tx, caller);
    await withdrawCalls(tx, `match ${matchId}`, userId);
    const join = () => {
      const seat = lobby.seatsGiven++;
      lobby.members.push(...joining.map((character) => memberOf(game.catalog, seat, character)));
    };
    await changeLocked(tx, game, match, join, caller.board);
    return updateOf(match);
  });
}
