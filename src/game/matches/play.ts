import { msg } from '../../language/message.js';
import { withdrawCalls } from '../calls/calls.js';
import { type Caller, type Game, receiptOf, requireFirstDelivery, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import type { Turn } from './change.js';
import { commitDraft, type Draft, draftChange, finishDraft, hasConsequences, stepOf } from './change.js';
import { isShared, rulesOf, updateOf } from './kinds.js';
import { lookBack } from './look.js';
import type { Aim, Played, Seated } from './match.js';
import { saveIfUnchanged } from './save.js';
import { findOpenMatch, lockIfUnchanged } from './store.js';

/** Each retry means that someone else's move went in, so a party of four cannot use these up. */
const MAX_ATTEMPTS = 40;

export type Act = (turn: Turn & { seat: number }) => unknown;

/** The caller has no open match; the combat commands then fall back on table play. */
export class NoOpenMatch extends Refusal {
  constructor() {
    super(msg('no-open-match'), 'fight', 'home');
  }
}

class Overtaken extends Error {}

/** Makes a player's move in their open match. `act` may run more than once, and must change nothing but the match. */
export async function play(game: Game, caller: Caller, aim: Aim, act: Act): Promise<Played> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const open = await findOpenMatch(game.db, caller.userId, aim.matchId);
    const isOtherTurn = aim.turn !== undefined && open?.match.turn !== aim.turn;
    if (!open || isOtherTurn) await requireFirstDelivery(game, caller);
    if (!open && aim.matchId !== undefined) return lookBack(game, caller, aim.matchId);
    if (!open) throw new NoOpenMatch();
    if (isOtherTurn) return { ...updateOf(open.match), seat: open.seat, isStale: true };
    const played = await tryMove(game, caller, open, act).catch((error: unknown) => {
      throw error instanceof Refusal && open.match.pace === 'slow' ? ledToSlowDuels(error) : error;
    });
    if (played) return played;
  }
  throw new Refusal(msg('match-too-quick'), 'board');
}

/** `board` leads to the match that the player is seated in, which a slow duel never is. */
function ledToSlowDuels({ why, next }: Refusal): Refusal {
  return new Refusal(why, ...next.map((step) => (step === 'board' ? 'slow-duels' : step)));
}

export function leaveMatch(game: Game, caller: Caller, aim: Aim): Promise<Played> {
  return play(game, caller, aim, ({ seat, take }) => take({ kind: 'leave', seat }));
}

/** `null` if another write got in first. */
async function tryMove(game: Game, caller: Caller, { match, seat }: Seated, act: Act): Promise<Played | null> {
  const wasShared = isShared(match);
  const draft = await draftChange(game, match, (turn) => act({ seat, ...turn }), caller.board);
  // A slow duel's calls change in the same commit as its move.
  const isSlow = match.pace === 'slow';
  if (wasShared && !isSlow) await withdrawCalls(game.db, `match ${match.id}`, caller.userId);
  const needsLock = isSlow || draft.spent.length > 0 || (hasConsequences(draft) && !rulesOf(match).payment);
  if (!(await (needsLock ? storeLocked : store)(game, caller, draft))) return null;
  return { seat, isStale: false, ...updateOf(match), isShared: wasShared || isShared(match) };
}

/** Says whether the draft was still good. */
async function store(game: Game, caller: Caller, draft: Draft): Promise<boolean> {
  const { match, dice, freed } = draft;
  const { payment } = rulesOf(match);
  const writes = payment && freed.length > 0 ? await payment({ db: game.db, game, match, seats: freed, dice }) : [];
  finishDraft(game, draft);
  const isSaved = await saveIfUnchanged(game.db, match, stepOf(draft), receiptOf(game, caller), { freed, writes });
  match.version++;
  return isSaved;
}

async function storeLocked(game: Game, caller: Caller, draft: Draft): Promise<boolean> {
  try {
    await transact(game, caller, async (tx) => {
      if (!(await lockIfUnchanged(tx, draft.match))) throw new Overtaken();
      await commitDraft(tx, game, draft);
    });
    return true;
  } catch (error) {
    if (error instanceof Overtaken) return false;
    throw error;
  }
}
