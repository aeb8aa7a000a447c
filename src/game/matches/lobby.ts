import type { Database } from '../../db/database.js';
import { type Catalog, requireById } from '../../engine/catalog.js';
import { MAX_SIDE_SIZE } from '../../engine/combat/state.js';
import type { Lobby, LobbyMember, LobbyPlan } from '../../engine/matches/lobby.js';
import { msg } from '../../language/message.js';
import { lockPlayers } from '../characters/lock.js';
import { ownCharacter } from '../characters/roster.js';
import { activeCharacter, requirePlayable, type StoredCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { noteMember } from '../servers.js';
import { changeLocked } from './change.js';
import { updateOf } from './kinds.js';
import type { Aim, Match, MatchUpdate, Played } from './match.js';
import { openAlone } from './open.js';
import { play } from './play.js';
import { seatsOf, takeSeat } from './seats.js';
import { lockMatch } from './store.js';

export function openLobby(
  game: Game,
  caller: Caller,
  plan: LobbyPlan,
  destination: Lobby['destination'],
): Promise<MatchUpdate> {
  return openAlone(game, caller, 'lobby', ({ character }) => newLobby(game.catalog, plan, destination, [character]));
}

/** `characters` are its leader's. */
export function newLobby(
  catalog: Catalog,
  plan: LobbyPlan,
  destination: Lobby['destination'],
  characters: StoredCharacter[],
): Lobby {
  const members = characters.map((character) => memberOf(catalog, 0, character));
  return { plan, destination, members, seatsGiven: 1, isClosed: false };
}

/** Says which of the caller's characters join, or refuses. */
type Admission = (db: Database, lobby: Lobby) => Promise<StoredCharacter[]>;

export function joinLobby(
  game: Game,
  caller: Caller,
  matchId: number,
  admit: Admission = async (db) => [await activeCharacter(game, caller.userId, db)],
): Promise<MatchUpdate> {
  return transact(game, caller, async (tx) => {
    const match = await lockMatch(tx, matchId);
    if (!match) throw notGathering();
    const lobby = lobbyWithRoom(match);
    if (lobby.plan.kind === 'sortie' && match.guildId !== caller.guildId) {
      throw new Refusal(msg('sortie-other-server'), 'raid');
    }
    if ((await seatsOf(tx, matchId)).some(({ playerId, isOpen }) => isOpen && playerId === caller.userId)) {
      throw new Refusal(msg('lobby-already-in'));
    }
    const locked = await lockPlayers(tx, [caller.userId]);
    const joining = await admit(tx, lobby);
    await takeSeat(locked, matchId, lobby.seatsGiven, caller.userId);
    await noteMember(tx, caller);
    const join = () => {
      const seat = lobby.seatsGiven++;
      lobby.members.push(...joining.map((character) => memberOf(game.catalog, seat, character)));
    };
    await changeLocked(tx, game, match, join, caller.board);
    return updateOf(match);
  });
}

/** Adds another of the caller's own characters, which they then control as well. */
export async function bringCharacter(game: Game, caller: Caller, aim: Aim, typed: string): Promise<Played> {
  const character = requirePlayable(game, await ownCharacter(game, caller.userId, typed));
  return play(game, caller, aim, ({ match, seat }) => {
    const { members, plan } = lobbyWithRoom(match);
    if (plan.kind === 'sortie') throw new Refusal(msg('sortie-one-each'), 'board');
    if (members.some(({ characterId }) => characterId === character.id)) {
      throw new Refusal(msg('lobby-already-brought', { name: character.name }), 'board');
    }
    members.push(memberOf(game.catalog, seat, character));
  });
}

export function gathering(match: Match): Lobby {
  if (match.kind === 'lobby' && !match.state.isClosed) return match.state;
  throw notGathering();
}

function notGathering(): Refusal {
  return new Refusal(msg('lobby-not-gathering'), 'fight', 'home');
}

function lobbyWithRoom(match: Match): Lobby {
  const lobby = gathering(match);
  if (lobby.members.length < MAX_SIDE_SIZE) return lobby;
  throw new Refusal(msg('lobby-full', { max: MAX_SIDE_SIZE }), 'fight', 'home');
}

function memberOf(catalog: Catalog, seat: number, { id, name, level, custom, classId }: StoredCharacter): LobbyMember {
  const { emoji, name: className } = requireById(catalog.classes, classId);
  return { seat, characterId: id, name, emoji, classId, className, level, isCustom: custom !== null };
}
