import type { Invitation } from '../engine/arena/duel.js';
import { rememberInvitation, type StoredInvitation } from '../game/arena/invitations.js';
import { rememberTournament, type TournamentUpdate } from '../game/arena/tournament-store.js';
import type { Game } from '../game/game.js';
import { closedInvitationScreen, invitationScreen } from '../views/arena/invitation.js';
import { tournamentScreen } from '../views/arena/tournament.js';
import { announce, type Broadcast, type MessageReply } from './reply.js';

export function postInvitation(game: Game, invitation: Invitation, inviteeId: string | null): MessageReply {
  const { id } = invitation;
  const screen = invitationScreen(game.catalog, invitation, inviteeId);
  return {
    ...announce(screen),
    broadcast: {
      key: `invitation ${id}`,
      version: 0,
      screen,
      boards: [],
      remember: (board) => rememberInvitation(game, id, board),
    },
  };
}

export function expiryBroadcast({ id, board }: StoredInvitation): Broadcast {
  return {
    key: `invitation ${id}`,
    version: 1,
    screen: closedInvitationScreen('expired'),
    boards: board ? [board] : [],
  };
}

export function tournamentBroadcast(game: Game, { tournament, boards, version }: TournamentUpdate): Broadcast {
  const { id } = tournament;
  const screen = tournamentScreen(tournament);
  return { key: `tournament ${id}`, version, screen, boards, remember: (board) => rememberTournament(game, id, board) };
}
