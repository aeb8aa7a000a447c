import { ORDER } from '../controls/fights.js';
import { type Moved, makeMove } from '../game/fights/moves.js';
import type { Order } from '../game/fights/orders.js';
import { NoOpenMatch } from '../game/matches/play.js';
import { t } from '../language/say.js';
import type { Reply } from './reply.js';
import type { Request } from './request.js';
import { showMove } from './show-match.js';

/** The move that a button's id or a menu's choice stands for. */
export function orderOf(written: string): Order {
  const { kind, which, target, version } = ORDER.read(written);
  if (kind === 'ability') return { kind, ability: which ?? '', target, version: version ?? 0 };
  return kind === 'item' ? { kind, item: which ?? '', target } : { kind, target };
}

export function showPick(request: Request, moved: Moved): Reply {
  return showMove(request, moved, {
    note: t(moved.hasResolved ? 'move-picked.resolved' : 'move-picked', moved.picked),
  });
}

/** A move that is given as a slash command. */
export async function move(request: Request, order: Order): Promise<Reply> {
  return showPick(request, await makeMove(request.game, request.caller, {}, order));
}

/** A combat command is the move in a match, and table play outside one. */
export async function moveOr(request: Request, order: Order, tablePlay: () => Promise<Reply>): Promise<Reply> {
  try {
    return await move(request, order);
  } catch (error) {
    if (error instanceof NoOpenMatch) return tablePlay();
    throw error;
  }
}
