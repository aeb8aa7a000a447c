import { type Catalog, requireById } from '../../engine/catalog.js';
import { MAX_SIDE_SIZE } from '../../engine/combat/state.js';
import { isOneEach, type Lobby, type LobbyMember, type LobbyPlan } from '../../engine/matches/lobby.js';
import { msg } from '../../language/message.js';
import { ownCharacter } from '../characters/roster.js';
import { requirePlayable, type StoredCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import type { Aim, Match, MatchUpdate, Played } from './match.js';
import { openAlone } from './open.js';
import { play } from './play.js';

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

/** Adds another of the caller's own characters, which they then control as well. */
export async function bringCharacter(game: Game, caller: Caller, aim: Aim, typed: string): Promise<Played> {
  const character = requirePlayable(game, await ownCharacter(game, caller.userId, typed));
  return play(game, caller, aim, ({ match, seat }) => {
    const { members, plan } = lobbyWithRoom(match);
    if (isOneEach(plan)) throw new Refusal(msg('sortie-one-each'), 'board');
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

export function notGathering(): Refusal {
  return new Refusal(msg('lobby-not-gathering'), 'fight', 'home');
}

export function lobbyWithRoom(match: Match): Lobby {
  const lobby = gathering(match);
  if (lobby.members.length < MAX_SIDE_SIZE) return lobby;
  throw new Refusal(msg('lobby-full', { max: MAX_SIDE_SIZE }), 'fight', 'home');
}

export function memberOf(
  catalog: Catalog,
  seat: number,
  { id, name, level, custom, classId }: StoredCharacter,
): LobbyMember {
  const { emoji, name: className } = requireById(catalog.classes, classId);
  return { seat, characterId: id, name, emoji, classId, className, level, isCustom: custom !== null };
}
