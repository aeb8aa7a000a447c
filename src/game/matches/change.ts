import type { Transaction } from '../../db/database.js';
import { together } from '../../db/prepared.js';
import { carriedCount } from '../../engine/combat/moves.js';
import { isHero } from '../../engine/combat/state.js';
import { type Dice, SeededDice } from '../../engine/dice.js';
import type { MatchEvent, Step } from '../../engine/matches/match.js';
import { type QuestNotes, watchQuest } from '../../engine/records/quest-notes.js';
import { lockPlayers } from '../characters/store.js';
import type { Board, Game } from '../game.js';
import { type Spent, spendItem } from '../items/inventory.js';
import { hasCompany, rulesOf } from './kinds.js';
import type { Match } from './match.js';
import { closeSeat, seatsOf } from './seats.js';
import { saveLocked } from './store.js';

/** A match that several people play may be on show in this many messages, all kept current. */
const MAX_BOARDS = 3;
/** Waits this long are rounded, so that most moves leave the deadline, and so its index, alone. */
const LONG_WAIT_MS = 3_600_000;

/** Changes a match's state in place and says what happened. It may also turn a lobby into its match. */
export type Change = (match: Match, dice: Dice) => MatchEvent[] | Promise<MatchEvent[]>;

/** A change that has been worked out but not yet stored. */
export interface Draft {
  match: Match;
  dice: SeededDice;
  events: MatchEvent[];
  notes?: QuestNotes;
  spent: Spent[];
  /** It touches players as well as the match, so it needs a transaction. */
  hasConsequences: boolean;
}

export async function draftChange(game: Game, match: Match, change: Change, board: Board | null): Promise<Draft> {
  const before = rulesOf(match);
  const turnKey = `${match.kind} ${before.turnKey(match.state)}`;
  const seatsBefore = before.seatsInPlay(match.state);
  const fighters = before.fightOf(match.state)?.fighters ?? [];
  const dice = new SeededDice(match.seed, match.rollCount);
  const takeNotes = match.kind === 'quest' ? watchQuest(match.state) : undefined;
  const events = await change(match, dice);

  const rules = rulesOf(match);
  const inPlay = rules.seatsInPlay(match.state);
  match.rollCount = dice.count;
  if (board) match.boards = withBoard(match, board);
  if (turnKey !== `${match.kind} ${rules.turnKey(match.state)}`) {
    match.turn++;
    match.deadline = deadlineFor(game, match);
  }
  const spent = events.flatMap((event) => {
    if (event.kind !== 'acted' || event.move !== 'item') return [];
    const user = fighters[event.actor];
    if (!user || !isHero(user) || user.kit.characterId === null) return [];
    return { characterId: user.kit.characterId, itemId: event.id, left: carriedCount(user, event.id) };
  });
  const hasLeavers = seatsBefore.some((seat) => !inPlay.includes(seat));
  const hasConsequences = hasLeavers || spent.length > 0 || rules.isOver(match.state);
  return { match, dice, events, notes: takeNotes?.(), spent, hasConsequences };
}

/** Stores a draft of a locked match: spends items, settles and frees the seats that close, and keeps the record. */
export async function commitDraft(tx: Transaction, game: Game, draft: Draft): Promise<void> {
  const { match, dice } = draft;
  const rules = rulesOf(match);
  const isOver = rules.isOver(match.state);
  if (draft.hasConsequences) {
    const open = (await seatsOf(tx, match.id)).filter(({ isOpen }) => isOpen);
    await lockPlayers(
      tx,
      open.flatMap(({ playerId }) => playerId ?? []),
    );
    for (const spent of draft.spent) await spendItem(tx, spent);
    const inPlay = isOver ? [] : rules.seatsInPlay(match.state);
    const closing = open.filter(({ seat }) => !inPlay.includes(seat));
    if (closing.length > 0) {
      const closed = closing.map(({ seat }) => closeSeat(tx, match.id, seat));
      await together([...closed, rules.settle({ tx, game, match, closing, dice })]);
    }
  }
  if (isOver) Object.assign(match, { deadline: null, endedAt: new Date(game.now()) });
  match.rollCount = dice.count;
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

export function stepOf({ dice, events, notes }: Pick<Draft, 'dice' | 'events' | 'notes'>): Step | null {
  if (dice.rolls.length === 0 && events.length === 0) return null;
  return { firstRoll: dice.count - dice.rolls.length + 1, rolls: dice.rolls, events, ...notes };
}

export function deadlineFor(game: Game, match: Pick<Match, 'kind' | 'state' | 'clockMs'>): Date {
  const waitMs = rulesOf(match).waitMs(match.state, match.clockMs);
  const grainMs = waitMs >= LONG_WAIT_MS ? LONG_WAIT_MS / 6 : 1;
  return new Date(Math.ceil((game.now() + waitMs) / grainMs) * grainMs);
}

export function withBoard(match: Match, board: Board): Board[] {
  const others = hasCompany(match) ? match.boards.filter(({ messageId }) => messageId !== board.messageId) : [];
  return [board, ...others].slice(0, MAX_BOARDS);
}
