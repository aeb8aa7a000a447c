import type { Game } from '../game/game.js';
import { rememberBoard } from '../game/matches/boards.js';
import type { MatchUpdate } from '../game/matches/match.js';
import { matchScreen } from '../views/match.js';
import { doneScreen, noticeScreen } from '../views/notices.js';
import { type Broadcast, type MessageReply, navigate } from './reply.js';
import type { Request } from './request.js';

export function broadcastOf(
  game: Game,
  { match, boards, version, isShared }: MatchUpdate,
  isOpening = false,
): Broadcast {
  return {
    key: `match ${match.id}`,
    version,
    screen: matchScreen(match, isOpening),
    boards,
    remember: match.isOver ? undefined : (board) => rememberBoard(game, match.id, board, isShared),
  };
}

/** Posts a new board: for a match that begins, or one that a player asks to see again. */
export function postBoard({ game }: Request, shown: MatchUpdate, isOpening = false): MessageReply {
  const broadcast = broadcastOf(game, shown, isOpening);
  return { kind: 'post', screen: broadcast.screen, broadcast: { ...broadcast, boards: [] } };
}

interface Showing {
  /** Told in private to a player of a shared match who acted from somewhere other than the board. Plain text. */
  note?: string;
  isOpening?: boolean;
}

/**
 * Answers a move. A press on the board changes the board, in one call. From anywhere else, a lone player gets a new
 * board; in company the answer is private, since a public one would give away which command was used.
 */
export function showMove(
  request: Request,
  moved: MatchUpdate & { isStale?: boolean },
  showing: Showing = {},
): MessageReply {
  const broadcast = broadcastOf(request.game, moved, showing.isOpening && !moved.isStale);
  const { isOver } = moved.match;
  const staleNote = isOver
    ? 'That match is over, so nothing was done.'
    : 'That was for an earlier turn, so nothing was done. The board is up to date now.';
  const next = isOver ? 'home' : 'board';
  if (request.origin === 'public') {
    const reply: MessageReply = {
      kind: 'update',
      screen: broadcast.screen,
      broadcast: { ...broadcast, boards: moved.isShared && !moved.isStale ? moved.boards : [] },
    };
    return moved.isStale ? { ...reply, aside: noticeScreen('Already played', staleNote, next) } : reply;
  }
  if (moved.isStale) return navigate(request, noticeScreen('Already played', staleNote, next));
  if (!moved.isShared) return postBoard(request, moved, showing.isOpening);
  return {
    ...navigate(request, doneScreen(showing.note ?? 'The board shows how things stand.', next, 'home')),
    broadcast,
  };
}
