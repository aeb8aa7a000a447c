import { rememberInvitation, renameInInvitations, type StoredInvitation } from '../game/arena/invitations.js';
import type { Offered } from '../game/arena/invite.js';
import type { Game } from '../game/game.js';
import { rememberTournament, type TournamentUpdate, touchTournamentsOf } from '../game/tournaments/store.js';
import { closedInvitationScreen, invitationScreen } from '../views/arena/invitation.js';
import type { Screen } from '../views/screen.js';
import { tournamentScreen } from '../views/tournaments/board.js';
import { forBoards, forEveryone } from './audience.js';
import { announce, type Broadcast, type MessageReply } from './reply.js';

const VERSIONS = { posted: 0, renamed: 1, closed: 2 };

export function postInvitation(game: Game, { invitation, inviteeId, isMentioned }: Offered): MessageReply {
  const { id } = invitation;
  const drawn = forEveryone(() => invitationScreen(game.catalog, invitation, inviteeId));
  const screen = isMentioned ? drawn : { ...drawn, pings: [] };
  const broadcast = invitationBroadcast({ id, board: null }, 'posted', () => screen);
  return { ...announce(screen), broadcast: { ...broadcast, remember: (board) => rememberInvitation(game, id, board) } };
}

export function expiryBroadcast(expired: StoredInvitation): Broadcast {
  return invitationBroadcast(expired, 'closed', () => closedInvitationScreen('expired'));
}

export function withdrawalBroadcast(
  withdrawn: StoredInvitation,
  why: 'withdrawn' | 'declined' = 'withdrawn',
): Broadcast {
  return invitationBroadcast(withdrawn, 'closed', () => closedInvitationScreen(why));
}

export function tournamentBroadcast(game: Game, { tournament, boards, version }: TournamentUpdate): Broadcast {
  const { id } = tournament;
  const screen = forBoards(boards, () => tournamentScreen(tournament));
  return { key: `tournament ${id}`, version, screen, boards, remember: (board) => rememberTournament(game, id, board) };
}

/** The sign-ups, brackets and invitations that show a character whose name has been reset. */
export async function renamedInArena(game: Game, playerId: string, characterId: number): Promise<Broadcast[]> {
  const tournaments = await touchTournamentsOf(game, characterId, playerId);
  const invitations = await renameInInvitations(game, characterId, playerId);
  return [
    ...tournaments.map((listing) => tournamentBroadcast(game, listing)),
    ...invitations.map(({ stored, shown }) =>
      shown
        ? invitationBroadcast(stored, 'renamed', () => invitationScreen(game.catalog, shown, null))
        : withdrawalBroadcast(stored),
    ),
  ];
}

function invitationBroadcast(
  { id, board }: Pick<StoredInvitation, 'id' | 'board'>,
  stage: keyof typeof VERSIONS,
  draw: () => Screen,
): Broadcast {
  const boards = board ? [board] : [];
  return { key: `invitation ${id}`, version: VERSIONS[stage], screen: forBoards(boards, draw), boards };
}
