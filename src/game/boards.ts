import { eq } from 'drizzle-orm';
import { offers, raids, scenes } from '../db/schema/index.js';
import type { Board, Game } from './game.js';

/** What is kept current in one message at a time. */
const TABLES = { offer: offers, raid: raids, scene: scenes };

export type BoardKind = keyof typeof TABLES;

/** Notes a newly posted message as the one board, and returns any that it replaces. */
export function replaceBoard({ db }: Game, kind: BoardKind, id: number, board: Board): Promise<Board[]> {
  const table = TABLES[kind];
  return db.transaction(async (tx) => {
    const [old] = await tx.select({ board: table.board }).from(table).where(eq(table.id, id)).for('no key update');
    await tx.update(table).set({ board }).where(eq(table.id, id));
    return old?.board ? [old.board] : [];
  });
}
