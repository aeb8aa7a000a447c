import { eq, sql } from 'drizzle-orm';
import { matches } from '../../db/schema/index.js';
import type { Dice } from '../../engine/dice.js';
import type { MatchEvent } from '../../engine/matches/match.js';
import type { Account } from '../characters/account.js';
import { type Board, type Caller, type Game, receiptOf, requireFirstDelivery, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { commitDraft, type Draft, draftChange, finishDraft, hasConsequences, stepOf, withBoard } from './change.js';
import { isShared, rulesOf, updateOf } from './kinds.js';
import type { Aim, Match, MatchUpdate } from './match.js';
import type { Recent } from './recent.js';
import { saveIfUnchanged, saveOnlyBoard } from './save.js';
import { seatsOf } from './seats.js';
import { findMatch, findOpenMatch, lockIfUnchanged, lockMatch } from './store.js';

/** Each retry means that someone else's move went in, so a party of four cannot use these up. */
const MAX_ATTEMPTS = 40;

export type Act = (match: Match, seat: number, dice: Dice) => MatchEvent[] | Promise<MatchEvent[]>;

export interface Played extends MatchUpdate {
  seat: number;
  /** The control was for a turn that has passed, so nothing was done. */
  isStale: boolean;
}

/** The caller has no open match; the combat commands then fall back on table play. */
export class NoOpenMatch extends Refusal {
  constructor() {
    super('You are not in a match just now.', 'fight', 'home');
  }
}

class Overtaken extends Error {}

/** Makes a player's move in their open match. `act` may run more than once, and must change nothing but the match. */
export async function play(game: Game, caller: Caller, aim: Aim, act: Act): Promise<Played> {
  const recent = caller.board && game.recentMatches.takeMatch(caller.userId, aim);
  const playedAtOnce = recent && (await tryMove(game, caller, recent, act).catch(unlessRefusal));
  if (playedAtOnce) return playedAtOnce;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const open = await findOpenMatch(game.db, caller.userId);
    const isOtherMatch = aim.matchId !== undefined && open?.match.id !== aim.matchId;
    const isOtherTurn = aim.turn !== undefined && open?.match.turn !== aim.turn;
    if (!open || isOtherMatch || isOtherTurn) await requireFirstDelivery(game, caller);
    if (aim.matchId !== undefined && isOtherMatch) return lookBack(game, caller, aim.matchId);
    if (!open) throw new NoOpenMatch();
    if (isOtherTurn) return { ...updateOf(open.match), seat: open.seat, isStale: true };
    const played = await tryMove(game, caller, open, act);
    if (played) return played;
  }
  throw new Refusal('The match is changing too quickly to fit that in. Nothing was lost: try again.', 'board');
}

/** `null` if another write got in first. */
async function tryMove(game: Game, caller: Caller, recent: Recent, act: Act): Promise<Played | null> {
  const { match, seat } = recent;
  const { turn } = match;
  const wasShared = isShared(match);
  const draft = await draftChange(game, match, (_, dice) => act(match, seat, dice), caller.board);
  const needsLock = draft.spent.length > 0 || (hasConsequences(draft) && !rulesOf(match).payment);
  if (!(await (needsLock ? storeLocked(game, caller, draft) : store(game, caller, draft, recent.account)))) return null;
  const update = updateOf(match);
  update.isShared ||= wasShared;
  // Within a turn, the next press could change the match before this one has been shown.
  const isBetweenTurns = match.turn !== turn || match.endedAt !== null;
  if (!update.isShared && !needsLock && isBetweenTurns) game.recentMatches.keep(caller.userId, recent);
  return { seat, isStale: false, ...update };
}

/** Only the stored match can say that a move is not allowed. */
function unlessRefusal(error: unknown): null {
  if (error instanceof Refusal) return null;
  throw error;
}

export function leaveMatch(game: Game, caller: Caller, aim: Aim): Promise<Played> {
  return play(game, caller, aim, (match, seat, dice) => rulesOf(match).leave(match.state, seat, dice));
}

export async function openMatchOf(game: Game, playerId: string): Promise<(MatchUpdate & { seat: number }) | null> {
  const open = await findOpenMatch(game.db, playerId);
  return open && { ...updateOf(open.match), seat: open.seat };
}

export async function matchById(game: Game, matchId: number): Promise<MatchUpdate> {
  return updateOf(await requireMatch(game, matchId));
}

/** A match that the caller is or was in. Anyone else is refused. */
export async function lookBack(game: Game, caller: Caller, matchId: number): Promise<Played> {
  const match = await requireMatch(game, matchId);
  const own = (await seatsOf(game.db, matchId)).findLast(({ playerId }) => playerId === caller.userId);
  if (!own) throw new Refusal('You are not in this match. You can start one of your own.', 'fight', 'duel', 'home');
  if (!own.isOpen && !match.endedAt)
    throw new Refusal('You have left this match. It goes on without you.', 'fight', 'home');
  return { ...updateOf(match), seat: own.seat, isStale: true };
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

async function requireMatch(game: Game, matchId: number): Promise<Match> {
  const match = await findMatch(game.db, matchId);
  if (!match) throw new Refusal('That match ended long ago, and its record is gone.', 'fight', 'home');
  return match;
}

/** Says whether the draft was still good. */
async function store(game: Game, caller: Caller, draft: Draft, known?: Account): Promise<boolean> {
  const { match, dice, freed } = draft;
  const { payment } = rulesOf(match);
  const writes =
    payment && freed.length > 0 ? await payment({ db: game.db, game, match, seats: freed, dice, known }) : [];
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
