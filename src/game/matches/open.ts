import type { Transaction } from '../../db/database.js';
import { together } from '../../db/prepared.js';
import { type Dice, SeededDice } from '../../engine/dice.js';
import type { MatchKind, MatchStates } from '../../engine/matches/match.js';
import { type StoredCharacter, withCharacter } from '../characters/store.js';
import type { Board, Caller, Game } from '../game.js';
import { noteMember } from '../servers.js';
import { deadlineFor, stepOf } from './change.js';
import { updateOf } from './kinds.js';
import { type Match, type MatchUpdate, STATE_FORMAT } from './match.js';
import { takeSeat } from './seats.js';
import { insertMatch } from './store.js';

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

/** Begins a match with a secret seed of its own. */
export async function openMatch<K extends MatchKind>(tx: Transaction, game: Game, opening: Opening<K>): Promise<Match> {
  const { kind, guildId, playerIds, board } = opening;
  const seed = game.newSeed();
  const dice = new SeededDice(seed);
  const begun = { kind, state: opening.createState(dice), clockMs: opening.turnSeconds * 1000 };
  const values = {
    ...begun,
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
  };
  const id = await insertMatch(tx, values, stepOf({ dice, events: [] }));
  await together(
    playerIds.flatMap((playerId, seat) => [
      takeSeat(tx, id, seat, playerId, playerId === opening.callerId),
      noteMember(tx, { guildId, userId: playerId }),
    ]),
  );
  return { ...values, id } as Match;
}

/** Begins a match of the caller's alone. `prepare` runs with their active character locked. */
export async function openAlone<K extends MatchKind>(
  game: Game,
  caller: Caller,
  kind: K,
  prepare: (tx: Transaction, character: StoredCharacter) => Promise<Pick<Opening<K>, 'board' | 'createState'>>,
): Promise<MatchUpdate> {
  const { guildId, userId } = caller;
  const { turnSeconds } = await game.settingsFor(guildId);
  return withCharacter(game, caller, async (tx, character) => {
    const opening = { kind, guildId, turnSeconds, playerIds: [userId], callerId: userId };
    return updateOf(await openMatch(tx, game, { ...opening, ...(await prepare(tx, character)) }));
  });
}
