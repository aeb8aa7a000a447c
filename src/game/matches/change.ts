import type { Transaction } from '../../db/database.js';
import { carriedCount } from '../../engine/combat/moves.js';
import { isHero } from '../../engine/combat/state.js';
import { HOUR_MS } from '../../engine/days.js';
import { type Dice, SeededDice } from '../../engine/dice.js';
import type { Input, ObjectionTo } from '../../engine/matches/input.js';
import { RULES_EDITION } from '../../engine/matches/input.js';
import type { MatchEvent, Step } from '../../engine/matches/match.js';
import { callAfterChange } from '../arena/slow-calls.js';
import { withdrawCalls } from '../calls/calls.js';
import type { Board, Game } from '../game.js';
import { type Spent, spendItem } from '../items/inventory.js';
import { withBoard } from './boards.js';
import { rulesOf } from './kinds.js';
import type { Match } from './match.js';
import { saveLocked } from './save.js';
import { closeSeat, lockSeated } from './seats.js';
import { takeInput } from './take.js';

/** Waits this long are rounded, so that most moves leave the deadline, and so its index, alone. */
const LONG_WAIT_MS = HOUR_MS;

/** A match that is being changed. */
export interface Turn {
  match: Match;
  /** The way to play on: it applies the rules and keeps the input for the record. An objection changes nothing. */
  take<I extends Input>(input: I): ObjectionTo<I> | null;
  /** For turning a lobby into its match. Whatever else rolls these makes a record that cannot be replayed. */
  dice: Dice;
}

export type Change = (turn: Turn) => unknown;

/** A change that has been worked out but not yet stored. */
export interface Draft {
  match: Match;
  dice: SeededDice;
  inputs: Input[];
  events: MatchEvent[];
  notes?: Partial<Step>;
  spent: Spent[];
  /** The seats that it frees. */
  freed: number[];
  isNewTurn: boolean;
}

export async function draftChange(game: Game, match: Match, change: Change, board: Board | null): Promise<Draft> {
  const before = rulesOf(match);
  const turnKey = `${match.kind} ${before.turnKey(match.state)}`;
  const seatsBefore = before.seatsInPlay(match.state);
  const fighters = before.fightOf(match.state)?.fighters ?? [];
  const dice = new SeededDice(match.seed, match.rollCount);
  const takeNotes = before.watch?.(match.state);
  const inputs: Input[] = [];
  const events: MatchEvent[] = [];
  const newSecret = () => Number.parseInt(game.newSeed().slice(0, 8), 16);
  function take<I extends Input>(input: I) {
    const result = takeInput(match, input, dice, newSecret);
    if (!Array.isArray(result)) return result as ObjectionTo<I>;
    inputs.push(input);
    events.push(...result);
    return null;
  }
  await change({ match, take, dice });

  const rules = rulesOf(match);
  const kept = seatsKept(match);
  if (board) match.boards = withBoard(match, board);
  const isNewTurn = turnKey !== `${match.kind} ${rules.turnKey(match.state)}`;
  if (isNewTurn) {
    match.turn++;
    match.deadline = deadlineFor(game, match);
  }
  const spent = events.flatMap((event) => {
    if (event.kind !== 'acted' || event.move !== 'item') return [];
    const user = fighters[event.actor];
    if (!user || !isHero(user) || user.kit.characterId === null || user.kit.isLoaned) return [];
    return { characterId: user.kit.characterId, itemId: event.id, left: carriedCount(user, event.id) };
  });
  const freed = seatsBefore.filter((seat) => !kept.includes(seat));
  return {
    match,
    dice,
    inputs,
    events,
    notes: rules === before ? takeNotes?.() : startOf(match),
    spent,
    freed,
    isNewTurn,
  };
}

/** It touches players as well as the match. */
export function hasConsequences({ match, spent, freed }: Draft): boolean {
  return freed.length > 0 || spent.length > 0 || rulesOf(match).isOver(match.state);
}

/** The seats that stay open. */
function seatsKept(match: Match): number[] {
  const rules = rulesOf(match);
  return rules.isOver(match.state) ? [] : rules.seatsInPlay(match.state);
}

/** Brings the match's own columns up to date, once nothing is left to roll for it. */
export function finishDraft(game: Game, { match, dice }: Draft): void {
  if (rulesOf(match).isOver(match.state)) Object.assign(match, { deadline: null, endedAt: new Date(game.now()) });
  match.rollCount = dice.count;
}

/** Stores a draft of a locked match: spends items, settles and frees the seats that close, and keeps the record. */
export async function commitDraft(tx: Transaction, game: Game, draft: Draft): Promise<void> {
  const { match, dice } = draft;
  if (hasConsequences(draft)) {
    const { locked, open } = await lockSeated(tx, match.id);
    for (const spent of draft.spent) await spendItem(locked, spent);
    const kept = seatsKept(match);
    const closing = open.filter(({ seat }) => !kept.includes(seat));
    for (const { seat } of closing) await closeSeat(tx, { matchId: match.id, seat });
    if (closing.length > 0) await rulesOf(match).settle({ tx: locked, game, match, closing, dice });
  }
  finishDraft(game, draft);
  if (match.endedAt) await withdrawCalls(tx, `match ${match.id}`);
  if (match.kind === 'duel' && match.pace === 'slow') await callAfterChange(tx, game, match, draft);
  await saveLocked(tx, match, stepOf(draft));
  match.version++;
}

/** Applies and stores a change to a match that is already locked. */
export async function changeLocked(
  tx: Transaction,
  game: Game,
  match: Match,
  change: Change,
  board: Board | null = null,
) {
  await commitDraft(tx, game, await draftChange(game, match, change, board));
}

export function stepOf({
  dice,
  inputs,
  events,
  notes,
}: Pick<Draft, 'dice' | 'inputs' | 'events' | 'notes'>): Step | null {
  if (dice.rolls.length === 0 && inputs.length === 0 && !notes?.start) return null;
  return { firstRoll: dice.count - dice.rolls.length + 1, rolls: dice.rolls, inputs, events, ...notes };
}

/** What a record keeps of a match that has just begun. A lobby has not. */
export function startOf({ kind, state }: Pick<Match, 'kind' | 'state'>): Partial<Step> {
  return kind === 'lobby' ? {} : { start: { rules: RULES_EDITION, state } };
}

export function deadlineFor(game: Game, match: Pick<Match, 'kind' | 'state' | 'clockMs'>): Date {
  const waitMs = rulesOf(match).waitMs(match.state, match.clockMs);
  const grainMs = waitMs >= LONG_WAIT_MS ? LONG_WAIT_MS / 6 : 1;
  return new Date(Math.ceil((game.now() + waitMs) / grainMs) * grainMs);
}
