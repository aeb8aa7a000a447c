import type { Catalog } from '../engine/catalog.js';
import { dailyIn, isRehearsal } from '../engine/matches/match.js';
import type { Game } from '../game/game.js';
import { rememberBoard } from '../game/matches/boards.js';
import type { MatchUpdate } from '../game/matches/match.js';
import { t } from '../language/say.js';
import { ownBoard } from '../views/arena/slow-duels.js';
import { matchScreen } from '../views/match.js';
import { doneScreen, noticeScreen, sentences } from '../views/notices.js';
import { forBoards, withPacks } from './audience.js';
import { type Broadcast, type MessageReply, navigate } from './reply.js';
import type { Request } from './request.js';

/** `catalog` is given by the sweep. In an interaction the audience has it. */
export function broadcastOf(game: Game, shown: MatchUpdate & { catalog?: Catalog }, isOpening = false): Broadcast {
  const { match, boards, version, isShared, catalog } = shown;
  const draw = () => forBoards(boards, () => matchScreen(match, isOpening), isShared);
  return {
    key: `match ${match.id}`,
    version,
    screen: catalog ? withPacks(catalog, draw) : draw(),
    boards,
    remember: (board) => rememberBoard(game, shown, board),
  };
}

/** Posts a new board: for a match that begins, or one that a player asks to see again. */
export function postBoard({ game }: Request, shown: MatchUpdate, isOpening = false): MessageReply {
  const broadcast: Broadcast = {
    ...broadcastOf(game, { ...shown, boards: [] }, isOpening),
    remember: (board) => rememberBoard(game, shown, board),
  };
  const { match, boards, isShared } = shown;
  // A run of the daily has a button of its own, which shares the score alone.
  const isDaily = dailyIn(match) !== null;
  const isSecret = isDaily || isRehearsal(match);
  const lone = isShared ? undefined : { id: match.id, canShare: match.isOver && !isDaily, isSecret, boards };
  return { kind: 'post', screen: broadcast.screen, broadcast, lone };
}

/** A slow duel is played from anywhere, on a private copy of its board. */
export function showOwnBoard(
  request: Request,
  { match, seat }: MatchUpdate & { seat?: number },
  note?: string,
): MessageReply {
  if (match.kind !== 'duel') return navigate(request, matchScreen(match));
  const isInServer = request.caller.guildId !== null;
  return navigate(request, ownBoard(match, seat, isInServer, note && sentences(note)));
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
  moved: MatchUpdate & { isStale?: boolean; seat?: number },
  showing: Showing = {},
): MessageReply {
  const { isShared, isStale, match } = moved;
  const isSlow = match.pace === 'slow';
  const next = match.isOver ? 'home' : isSlow ? 'slow-duels' : 'board';
  const stale = () => noticeScreen(t('move-stale.title'), t(match.isOver ? 'move-stale.over' : 'move-stale'), next);
  if (request.origin === 'public') {
    const broadcast = broadcastOf(request.game, moved, showing.isOpening && !isStale);
    return {
      kind: 'update',
      screen: broadcast.screen,
      broadcast: { ...broadcast, boards: isShared && !isStale ? moved.boards : [] },
      aside: isStale ? stale() : undefined,
    };
  }
  if (isSlow && isStale) return showOwnBoard(request, moved, t(match.isOver ? 'move-stale.over' : 'slow-stale'));
  if (isSlow) return { ...showOwnBoard(request, moved, showing.note), elsewhere: [broadcastOf(request.game, moved)] };
  if (isStale) return navigate(request, stale());
  if (!isShared) return postBoard(request, moved, showing.isOpening);
  return {
    ...navigate(request, doneScreen(showing.note ?? t('move-made'), next, 'home')),
    broadcast: broadcastOf(request.game, moved, showing.isOpening),
  };
}
