import { type Pace, SLOW_CLOCK_MS } from '../../engine/arena/pace.js';
import { type Dice, SeededDice } from '../../engine/dice.js';
import type { MatchKind, MatchStates } from '../../engine/matches/match.js';
import { msg } from '../../language/message.js';
import { type Account, activeAccount } from '../characters/account.js';
import { type Locked, lockPlayers } from '../characters/lock.js';
import { type Board, type Caller, type Game, receiptOf, requireFirstDelivery, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { noteMember } from '../servers.js';
import { deadlineFor, startOf, stepOf } from './change.js';
import { updateOf } from './kinds.js';
import type { Match, MatchUpdate } from './match.js';
import type { PartyMember } from './party.js';
import { insertAlone, insertMatch } from './save.js';
import { alreadyInMatch, hasOpenMatch, takeSeat, takeSlowSeat } from './seats.js';
import { STATE_FORMAT } from './upgrade/index.js';

/** Each retry means that something else of the player's own went in first. */
const MAX_ATTEMPTS = 40;

export interface Opening<K extends MatchKind> {
  kind: K;
  guildId: string | null;
  /** A slow duel has a clock of its own. */
  turnSeconds: number;
  pace?: Pace;
  /** By seat, where the players of a slow duel are called. */
  channelIds?: (string | null)[];
  /** By seat. */
  playerIds: string[];
  /** The player who is told "you" if a seat is refused. */
  callerId?: string;
  /** A message that already exists and becomes the board. */
  board?: Board | null;
  createState(dice: Dice): MatchStates[K];
}

/** What is about to be played, before it has dice or seats. */
export type Beginning<K extends MatchKind = MatchKind> = Pick<Opening<K>, 'kind' | 'board' | 'createState'>;

/** A match with a secret seed of its own, and the first step of its record. */
function draftMatch<K extends MatchKind>(game: Game, opening: Omit<Opening<K>, 'playerIds'>) {
  const { kind, guildId, board, pace = 'live' } = opening;
  const seed = game.newSeed();
  const dice = new SeededDice(seed);
  const clockMs = pace === 'slow' ? SLOW_CLOCK_MS : opening.turnSeconds * 1000;
  const begun = { kind, state: opening.createState(dice), pace, clockMs };
  const values = {
    guildId,
    seed,
    format: STATE_FORMAT,
    rollCount: dice.count,
    turn: 1,
    version: 0,
    deadline: deadlineFor(game, begun),
    boards: board ? [board] : [],
    createdAt: new Date(game.now()),
    endedAt: null,
    lineupJson: '',
    ...begun,
  };
  return { values, step: stepOf({ dice, inputs: [], events: [], notes: startOf(begun) }) };
}

export async function openMatch<K extends MatchKind>(tx: Locked, game: Game, opening: Opening<K>): Promise<Match> {
  const { guildId, playerIds } = opening;
  const { values, step } = draftMatch(game, opening);
  const id = await insertMatch(tx, values, step);
  for (const [seat, playerId] of playerIds.entries()) {
    if (values.pace === 'slow') await takeSlowSeat(tx, id, seat, playerId, opening.channelIds?.[seat] ?? null);
    else await takeSeat(tx, id, seat, playerId, playerId === opening.callerId);
    await noteMember(tx, { guildId, userId: playerId });
  }
  return { id, ...values } as Match;
}

/** Begins a match of the caller's alone, from their active character. `createState` may run more than once. */
export async function openAlone<K extends MatchKind>(
  game: Game,
  caller: Caller,
  kind: K,
  createState: (member: PartyMember, dice: Dice) => MatchStates[K],
): Promise<MatchUpdate> {
  const { guildId } = caller;
  const { turnSeconds } = await game.settingsFor(guildId);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const { player, character, stacks } = await freeAccount(game, caller);
    const member = { seat: 0, character, stacks };
    const { values, step } = draftMatch(game, {
      kind,
      guildId,
      turnSeconds,
      createState: (dice) => createState(member, dice),
    });
    const id = await insertAlone(game.db, values, step, receiptOf(game, caller), player);
    if (id !== null) return updateOf({ id, ...values } as Match);
  }
  throw new Refusal(msg('character-too-quick'), 'home');
}

async function freeAccount(game: Game, caller: Caller): Promise<Account> {
  const { isInMatch, ...account } = await activeAccount(game, caller.userId);
  if (!isInMatch) return account;
  await requireFirstDelivery(game, caller);
  throw alreadyInMatch();
}

/** Runs `begin` with the caller locked and free to take a seat, which `open` gives them in a new match. */
export async function whileFree<T>(
  game: Game,
  caller: Caller,
  begin: (tx: Locked, open: (beginning: Beginning) => Promise<Match>) => Promise<T>,
): Promise<T> {
  const { guildId, userId } = caller;
  const { turnSeconds } = await game.settingsFor(guildId);
  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [userId]);
    if (await hasOpenMatch(tx, userId)) throw alreadyInMatch();
    const seating = { guildId, turnSeconds, playerIds: [userId], callerId: userId };
    return begin(locked, (beginning) => openMatch(locked, game, { ...seating, ...beginning }));
  });
}

/** Like `openAlone`, for a beginning that changes something else too. `prepare` runs with the caller locked. */
export function openAloneAfter<K extends MatchKind>(
  game: Game,
  caller: Caller,
  kind: K,
  prepare: (tx: Locked, member: PartyMember) => Promise<Omit<Beginning<K>, 'kind'>>,
): Promise<MatchUpdate> {
  return whileFree(game, caller, async (tx, open) => {
    const { character, stacks } = await activeAccount(game, caller.userId, tx);
    return updateOf(await open({ kind, ...(await prepare(tx, { seat: 0, character, stacks })) }));
  });
}
