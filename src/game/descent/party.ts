import { type DescentPlan, STRAGGLER_MS } from '../../engine/descent/terms.js';
import type { Lobby } from '../../engine/matches/lobby.js';
import { msg } from '../../language/message.js';
import { toldApart } from '../../language/names.js';
import { type Locked, lockPlayers } from '../characters/lock.js';
import { activeCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { changeLocked } from '../matches/change.js';
import { updateOf } from '../matches/kinds.js';
import { gathering, joinLobby } from '../matches/lobby.js';
import type { Aim, Match, MatchUpdate } from '../matches/match.js';
import { type PartyMember, partyFrom } from '../matches/party.js';
import { seatsOf } from '../matches/seats.js';
import { lockMatch } from '../matches/store.js';
import { Refusal } from '../refusal.js';
import { firstFloor, nextFloor, noteMatch, requireAdmitted } from './floors.js';
import { lockRun, requireWaiting } from './runs.js';

/** A new run takes anyone's active character. A landing takes only those who are waiting on it. */
export function joinDescent(game: Game, caller: Caller, matchId: number): Promise<MatchUpdate> {
  return joinLobby(game, caller, matchId, async (db, lobby) => {
    const plan = planOf(lobby);
    if (!plan.onward) return [requireAdmitted(game, plan, await activeCharacter(game, caller.userId, db))];
    const { heroes } = await requireWaiting(game, caller.userId, plan.onward, db);
    const party = await partyFrom(
      db,
      game,
      heroes.map(({ characterId }) => ({ seat: 0, characterId })),
    );
    return party.map(({ character }) => character);
  });
}

/** Unlike another lobby's, this start writes to the run as well, so it takes a transaction. */
export function setOutBelow(game: Game, caller: Caller, { matchId, turn }: Required<Aim>) {
  return transact(game, caller, async (tx): Promise<MatchUpdate & { isStale?: boolean }> => {
    const match = await lockMatch(tx, matchId);
    if (!match) throw new Refusal(msg('match-long-gone'), 'descent');
    const seats = (await seatsOf(tx, matchId)).filter(({ isOpen }) => isOpen);
    const own = seats.find(({ playerId }) => playerId === caller.userId);
    if (own && match.turn !== turn) return { ...updateOf(match), isStale: true };
    const lobby = gathering(match);
    if (lobby.members[0]?.seat !== own?.seat) {
      throw new Refusal(msg('lobby-not-leader', { name: toldApart(lobby.members)[0] ?? '' }));
    }
    const locked = await lockPlayers(
      tx,
      seats.flatMap(({ playerId }) => playerId ?? []),
    );
    const { runId, createState } = await floorFor(
      locked,
      game,
      match,
      planOf(lobby),
      await partyFrom(tx, game, lobby.members),
    );
    await noteMatch(locked, runId, matchId);
    await changeLocked(
      tx,
      game,
      match,
      ({ dice }) => Object.assign(match, { kind: 'quest', state: createState(dice) }),
      caller.board,
    );
    return updateOf(match);
  });
}

async function floorFor(tx: Locked, game: Game, match: Match, plan: DescentPlan, party: PartyMember[]) {
  if (!plan.onward) return firstFloor(tx, game, match.guildId, plan, party);
  const { runId, heroes, relic } = plan.onward;
  const run = await lockRun(tx, runId);
  if (!run) throw new Refusal(msg('descent-refused.not-waiting'), 'descent');
  const waitMs = match.createdAt.getTime() + STRAGGLER_MS - game.now();
  if (party.length < heroes && waitMs > 0) {
    throw new Refusal(msg('descent-stragglers', { seconds: Math.ceil(waitMs / 1000) }), 'board');
  }
  return nextFloor(tx, game, run, party, relic?.id ?? null);
}

function planOf({ plan }: Lobby): DescentPlan {
  if (plan.kind === 'descent') return plan;
  throw new Refusal(msg('lobby-not-gathering'), 'descent');
}
