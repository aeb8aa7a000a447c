import { eq, sql } from 'drizzle-orm';
import { matches } from '../../db/schema/index.js';
import type { Board, Game } from '../game.js';
import { hasCompany } from './kinds.js';
import type { Match } from './match.js';
import { saveOnlyBoard } from './save.js';
import { lockMatch } from './store.js';

/** A match that several people play may be on show in this many messages, all kept current. */
const MAX_BOARDS = 3;

export function withBoard(match: Match, board: Board): Board[] {
  const others = hasCompany(match) ? match.boards.filter(({ messageId }) => messageId !== board.messageId) : [];
  return [board, ...others].slice(0, MAX_BOARDS);
}

/** Notes a newly posted message as the match's board. */
export async function rememberBoard(game: Game, matchId: number, board: Board, hasOthers: boolean): Promise<void> {
  if (!hasOthers) return saveOnlyBoard(game.db, matchId, board);
  await game.db.transaction(async (tx) => {
    const match = await lockMatch(tx, matchId);
    if (!match) return;
    // Another player's move, read before this, must not write the old list back.
    const changes = { boards: withBoard(match, board), version: sql`${matches.version} + 1` };
    await tx.update(matches).set(changes).where(eq(matches.id, matchId));
  });
}
