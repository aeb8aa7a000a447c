import type { Transaction } from '../../db/database.js';
import { together } from '../../db/prepared.js';
import { type Dice, SeededDice } from '../../engine/dice.js';
import type { MatchKind, MatchStates } from '../../engine/matches/match.js';
import { type Account, activeAccount } from '../characters/account.js';
import { lockPlayers } from '../characters/store.js';
import { type Board, type Caller, type Game, receiptOf, requireFirstDelivery, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { noteMember } from '../servers.js';
import { deadlineFor, stepOf } from './change.js';
import { isShared, updateOf } from './kinds.js';
import { type Match, type MatchUpdate, STATE_FORMAT } from './match.js';
import type { PartyMember } from './party.js';
import { insertAlone, insertMatch } from './save.js';
import { alreadyInMatch, takeSeat } from './seats.js';
import { splitState } from './stored-state.js';

/** Each retry means that something else of the player's own went in first. */
const MAX_ATTEMPTS = 40;

export interface Opening<K extends MatchKind> {
  kind: K;
  guildId: string | null;
  turnSeconds: number;
  /** By seat. They must be locked. */
  playerIds: string[];
  /** The player who is told "you" if a seat is refused. */
  callerId?: string;
  /** A message that already exists and becomes the board. */
  board?: Board | null;
  createState(dice: Dice): MatchStates[K];
}

/** A match with a secret seed of its own, and the first step of its record. */
function draftMatch<K extends MatchKind>(game: Game, opening: Omit<Opening<K>, 'playerIds'>) {
  const { kind, guildId, board } = opening;
  const seed = game.newSeed();
  const dice = new SeededDice(seed);
  const begun = { kind, state: opening.createState(dice), clockMs: opening.turnSeconds * 1000 };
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
    lineup: splitState(begun.state).lineup,
    ...begun,
  };
  return { values, step: stepOf({ dice, events: [] }) };
}

export async function openMatch<K extends MatchKind>(tx: Transaction, game: Game, opening: Opening<K>): Promise<Match> {
  const { guildId, playerIds } = opening;
  const { values, step } = draftMatch(game, opening);
  const id = await insertMatch(tx, values, step);
  await together(
    playerIds.flatMap((playerId, seat) => [
      takeSeat(tx, id, seat, playerId, playerId === opening.callerId),
      noteMember(tx, { guildId, userId: playerId }),
    ]),
  );
  return { id, ...values } as Match;
}

/** Begins a match of the caller's alone, from their active character. `createState` may run more than once. */
export async function openAlone<K extends MatchKind>(
  game: Game,
  caller: Caller,
  kind: K,
  createState: (member: PartyMember, dice: Dice) => MatchStates[K],
): Promise<MatchUpdate> {
  const { guildId, userId } = caller;
  const { turnSeconds } = await game.settingsFor(guildId);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const account = game.recentMatches.takeAccount(userId) ?? (await freeAccount(game, caller));
    const { player, character, stacks } = account;
    const member = { seat: 0, character, stacks };
    const { values, step } = draftMatch(game, {
      kind,
      guildId,
      turnSeconds,
      createState: (dice) => createState(member, dice),
    });
    const id = await insertAlone(game.db, values, step, receiptOf(game, caller), player);
    if (id === null) continue;
    const match = { id, ...values } as Match;
    if (!isShared(match)) game.recentMatches.keep(userId, { match, seat: 0, account });
    return updateOf(match);
  }
  throw new Refusal('Your character is changing too quickly to set out. Nothing was lost: try again.', 'home');
}

async function freeAccount(game: Game, caller: Caller): Promise<Account> {
  const { isInMatch, ...account } = await activeAccount(game, caller.userId);
  if (!isInMatch) return account;
  await requireFirstDelivery(game, caller);
  throw alreadyInMatch();
}

/** Like `openAlone`, for a beginning that changes something else too. `prepare` runs with the caller locked. */
export async function openAloneAfter<K extends MatchKind>(
  game: Game,
  caller: Caller,
  kind: K,
  prepare: (tx: Transaction, member: PartyMember) => Promise<Pick<Opening<K>, 'board' | 'createState'>>,
): Promise<MatchUpdate> {
  const { guildId, userId } = caller;
  const { turnSeconds } = await game.settingsFor(guildId);
  return transact(game, caller, async (tx) => {
    const [, { character, stacks }] = await together([lockPlayers(tx, [userId]), activeAccount(game, userId, tx)]);
    const opening = { kind, guildId, turnSeconds, playerIds: [userId], callerId: userId };
    const prepared = await prepare(tx, { seat: 0, character, stacks });
    return updateOf(await openMatch(tx, game, { ...opening, ...prepared }));
  });
}
