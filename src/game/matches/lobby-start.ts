import type { Catalog } from '../../engine/catalog.js';
import type { LobbyPlan } from '../../engine/matches/lobby.js';
import { msg } from '../../language/message.js';
import { toldApart } from '../../language/names.js';
import type { Locked } from '../characters/lock.js';
import { floorFor } from '../descent/party.js';
import { createFightMatch } from '../fights/start.js';
import { type Caller, type Game, transact } from '../game.js';
import { questFor } from '../quest/start.js';
import { enlist } from '../raid/start.js';
import { raidServerOf } from '../raid/store.js';
import { Refusal } from '../refusal.js';
import { changeLocked, type Turn } from './change.js';
import { updateOf } from './kinds.js';
import { gathering } from './lobby.js';
import { lookBack } from './look.js';
import type { Aim, Match, Played } from './match.js';
import type { Beginning } from './open.js';
import { type PartyMember, partyFrom } from './party.js';
import { lockSeated } from './seats.js';
import { findMatch, lockMatch } from './store.js';

/** Turns a lobby into what it gathered for. That may spend something of its members', so they are locked. */
export async function startLobby(game: Game, caller: Caller, { matchId, turn }: Required<Aim>): Promise<Played> {
  const catalog = await game.catalogFor((await findMatch(game.db, matchId))?.guildId ?? null);
  const started = await transact(game, caller, async (tx) => {
    const match = await lockMatch(tx, matchId);
    const { locked, open } = await lockSeated(tx, matchId);
    const seat = open.find(({ playerId }) => playerId === caller.userId)?.seat;
    if (seat === undefined || match?.turn !== turn) return null;
    const { members, plan } = gathering(match);
    if (members[0]?.seat !== seat) throw new Refusal(msg('lobby-not-leader', { name: toldApart(members)[0] ?? '' }));
    const party = await partyFrom(tx, game, members);
    const { kind, createState } = await beginningOf(locked, game, catalog, match, plan, party);
    const setOut = ({ dice }: Turn) => Object.assign(match, { kind, state: createState(dice) });
    await changeLocked(tx, game, match, setOut, caller.board);
    return { ...updateOf(match), seat, isStale: false };
  });
  return started ?? lookBack(game, caller, matchId);
}

async function beginningOf(
  tx: Locked,
  game: Game,
  catalog: Catalog,
  lobby: Match,
  plan: LobbyPlan,
  party: PartyMember[],
): Promise<Beginning> {
  switch (plan.kind) {
    case 'fight':
      return { kind: 'fight', createState: (dice) => createFightMatch(game, catalog, party, plan, dice) };
    case 'quest':
      return questFor(tx, game, catalog, party, plan.dungeonId);
    case 'descent':
      return floorFor(tx, game, lobby, plan, party);
    case 'sortie':
      return enlist(tx, game, raidServerOf(lobby), party);
  }
}
