import type { MatchRules } from './match.js';

const LOBBY_WAIT_MS = 600_000;

export const lobbyRules: MatchRules<'lobby'> = {
  fightOf: () => null,
  afterMove: () => [],
  expire(lobby) {
    lobby.isClosed = true;
    return [];
  },
  leave(lobby, seat) {
    lobby.members = lobby.members.filter((member) => member.seat !== seat);
    lobby.isClosed = lobby.members.length === 0;
    return [];
  },
  callOff(lobby) {
    lobby.isClosed = true;
  },
  seatsInPlay: ({ members }) => [...new Set(members.map(({ seat }) => seat))],
  isOver: ({ isClosed }) => isClosed,
  // A Start that was drawn before a custom character joined goes stale, so the warning is always seen.
  turnKey: ({ members }) => String(members.some(({ isCustom }) => isCustom)),
  waitMs: () => LOBBY_WAIT_MS,
  settle: async () => {},
};
