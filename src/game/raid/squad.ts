import { msg } from '../../language/message.js';
import { lockPlayers } from '../characters/lock.js';
import { type Caller, type Game, transact } from '../game.js';
import { changeLocked, type Turn } from '../matches/change.js';
import { updateOf } from '../matches/kinds.js';
import { gathering, openLobby } from '../matches/lobby.js';
import { partyLedBy } from '../matches/lobby-start.js';
import { lookBack } from '../matches/look.js';
import type { Aim, MatchUpdate, Played } from '../matches/match.js';
import { seatsOf } from '../matches/seats.js';
import { lockMatch } from '../matches/store.js';
import { Refusal } from '../refusal.js';
import { enlist } from './start.js';
import { currentRaid, raidServerOf } from './store.js';

export async function gatherSquad(game: Game, caller: Caller): Promise<MatchUpdate> {
  const { id, name, emoji } = (await currentRaid(game.db, game, raidServerOf(caller))).boss;
  return openLobby(game, caller, { kind: 'sortie' }, { id, name, emoji });
}

/** Unlike any other party's start it spends something of its members', and so takes their locks. */
export async function startSquad(game: Game, caller: Caller, { matchId, turn }: Required<Aim>): Promise<Played> {
  const started = await transact(game, caller, async (tx) => {
    const match = await lockMatch(tx, matchId);
    const seated = (await seatsOf(tx, matchId)).filter(({ isOpen }) => isOpen);
    const own = seated.find(({ playerId }) => playerId === caller.userId);
    if (!own || match?.turn !== turn) return null;
    const lobby = gathering(match);
    if (lobby.plan.kind !== 'sortie') throw new Refusal(msg('lobby-not-gathering'), 'raid');
    const locked = await lockPlayers(
      tx,
      seated.flatMap(({ playerId }) => playerId ?? []),
    );
    const createState = await enlist(locked, game, raidServerOf(match), await partyLedBy(tx, game, lobby, own.seat));
    const setOut = ({ dice }: Turn) => Object.assign(match, { kind: 'sortie', state: createState(dice) });
    await changeLocked(tx, game, match, setOut, caller.board);
    return { ...updateOf(match), seat: own.seat, isStale: false };
  });
  return started ?? lookBack(game, caller, matchId);
}
