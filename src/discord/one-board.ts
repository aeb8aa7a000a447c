import { type BoardKind, replaceBoard } from '../game/boards.js';
import type { Board, Game } from '../game/game.js';
import type { Screen } from '../views/screen.js';
import { forBoards } from './audience.js';
import type { Broadcast } from './reply.js';

/** For what has one board at a time. With `board: null` it is to be posted anew, which retires the old one. */
export function boardBroadcast(
  game: Game,
  kind: BoardKind,
  { id, version, board }: { id: number; version: number; board: Board | null },
  draw: () => Screen,
): Broadcast {
  const boards = board ? [board] : [];
  const remember = (posted: Board) => replaceBoard(game, kind, id, posted);
  return { key: `${kind} ${id}`, version, screen: forBoards(boards, draw), boards, remember };
}
