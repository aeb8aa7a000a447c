import { eq, sql } from 'drizzle-orm';
import { matches } from '../../db/schema/index.js';
import type { Board, Game } from '../game.js';
import { hasCompany } from './kinds.js';
import type { Match, MatchUpdate } from './match.js';
import { saveOnlyBoard } from './save.js';
import { lockMatch } from './store.js';

/** A match that several people play may be on show in this many messages, all kept current. */
const MAX_BOARDS = 3;

export function withBoard(match: Match, board: Board): Board[] {
  const others = hasCompany(match) ? match.boards.filter(({ messageId }) => messageId !== board.messageId) : [];
  return [board, ...others].slice(0, MAX_BOARDS);
}

/** Notes a newly posted message as a match's board, and returns the older ones that are no longer kept current. */
export async function rememberBoard(game: Game, shown: MatchUpdate, board: Board): Promise<Board[]> {
  const { id, isOver } = shown.match;
  if (!shown.isShared) {
    if (!isOver) await saveOnlyBoard(game.db, id, board);
    return shown.boards;
  }
  return game.db.transaction(async (tx) => {
    const match = await lockMatch(tx, id);
    if (!match || isOver) return [];
    const boards = withBoard(match, board);
    // Another player's move, read before this, must not write the old list back.
    await tx
      .update(matches)
      .set({ boards, version: sql`${matches.version} + 1` })
      .where(eq(matches.id, id));
    return match.boards.filter((old) => !boards.includes(old));
  });
}
