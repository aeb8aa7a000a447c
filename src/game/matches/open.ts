import type { Transaction } from '../../db/database.js';
import { matches, steps } from '../../db/schema/index.js';
import { type Dice, SeededDice } from '../../engine/dice.js';
import type { MatchKind, MatchStates } from '../../engine/matches/match.js';
import type { Board, Game } from '../game.js';
import { noteMember } from '../servers.js';
import { deadlineFor, stepOf } from './change.js';
import { type Match, STATE_FORMAT } from './match.js';
import { takeSeat } from './seats.js';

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
  const [inserted] = await tx.insert(matches).values(values).returning({ id: matches.id });
  if (!inserted) throw new Error('The match was not stored');
  for (const [seat, playerId] of playerIds.entries()) {
    await takeSeat(tx, inserted.id, seat, playerId, playerId === opening.callerId);
    await noteMember(tx, { guildId, userId: playerId });
  }
  const step = stepOf({ dice, events: [] });
  if (step) await tx.insert(steps).values({ matchId: inserted.id, version: 0, step });
  return { ...values, id: inserted.id } as Match;
}
