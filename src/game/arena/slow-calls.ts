import { and, eq } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { seats } from '../../db/schema/index.js';
import { JUST_MOVED_MS, WARNING_MS } from '../../engine/arena/pace.js';
import { awaitedSides, isBetweenGames } from '../../engine/arena/series.js';
import type { Call } from '../../engine/calls.js';
import { DAY_MS } from '../../engine/days.js';
import type { Input } from '../../engine/matches/input.js';
import { callPlayer, withdrawCalls } from '../calls/calls.js';
import type { Game } from '../game.js';
import type { Match, Seat } from '../matches/match.js';
import { seatsOf } from '../matches/seats.js';

/** `/play` points to a result for this long, or until its player has looked. */
const RESULT_WAITS_MS = 3 * DAY_MS;

type SlowDuel = Match<'duel'>;

/** Whoever began the duel with a press has just moved. */
export async function callToBegin(tx: Transaction, game: Game, match: SlowDuel, callerId?: string): Promise<void> {
  for (const seat of await seatsOf(tx, match.id)) {
    await callToTurn(tx, game, match, seat.playerId === callerId ? await noteMove(tx, game, seat) : seat);
  }
}

/** Each turn that waits for a player has one call and one warning. Both go as soon as the player has picked. */
export async function callAfterChange(
  tx: Transaction,
  game: Game,
  match: SlowDuel,
  { inputs, isNewTurn }: { inputs: Input[]; isNewTurn: boolean },
): Promise<void> {
  const movers = inputs.flatMap((input) => ('hero' in input ? input.hero : 'seat' in input ? input.seat : []));
  const awaited: number[] = awaitedSides(match.state);
  if (isNewTurn) await withdrawCalls(tx, `match ${match.id}`);
  for (const stored of await seatsOf(tx, match.id)) {
    const [hasMoved, isAwaited] = [movers.includes(stored.seat), awaited.includes(stored.seat)];
    const seat = hasMoved ? await noteMove(tx, game, stored) : stored;
    if (match.endedAt) {
      const result = { kind: 'duel-over', matchId: match.id } as const;
      if (!hasMoved) await call(tx, game, match, seat, result, quietMs(game, seat), game.now() + RESULT_WAITS_MS);
    } else if (isNewTurn) {
      if (isAwaited) await callToTurn(tx, game, match, seat);
    } else if (hasMoved && seat.playerId) {
      await withdrawCalls(tx, `match ${match.id}`, seat.playerId);
      // A swap of abilities leaves the pick still to be made.
      if (isAwaited) await warn(tx, game, match, seat);
    }
  }
}

async function callToTurn(tx: Transaction, game: Game, match: SlowDuel, seat: Seat): Promise<void> {
  const { id: matchId, turn, state } = match;
  const stage = turn === 1 ? 'begun' : isBetweenGames(state) ? 'next-game' : 'round';
  const told = { kind: 'your-turn', matchId, turn, stage, round: state.fight.round } as const;
  await call(tx, game, match, seat, told, quietMs(game, seat));
  await warn(tx, game, match, seat);
}

async function warn(tx: Transaction, game: Game, match: SlowDuel, seat: Seat): Promise<void> {
  const delayMs = (match.deadline?.getTime() ?? 0) - WARNING_MS - game.now();
  const warning = { kind: 'clock-warning', matchId: match.id, turn: match.turn } as const;
  if (delayMs > JUST_MOVED_MS) await call(tx, game, match, seat, warning, delayMs);
}

async function call(
  tx: Transaction,
  game: Game,
  { id, guildId }: SlowDuel,
  { playerId, channelId }: Seat,
  told: Call,
  delayMs: number,
  untilMs: number | null = null,
): Promise<void> {
  if (playerId)
    await callPlayer(tx, game, playerId, { about: `match ${id}`, call: told, guildId, channelId, delayMs, untilMs });
}

function quietMs(game: Game, { movedAt }: Seat): number {
  return movedAt ? Math.max(0, movedAt.getTime() + JUST_MOVED_MS - game.now()) : 0;
}

async function noteMove(tx: Transaction, game: Game, seat: Seat): Promise<Seat> {
  const movedAt = new Date(game.now());
  await tx
    .update(seats)
    .set({ movedAt })
    .where(and(eq(seats.matchId, seat.matchId), eq(seats.seat, seat.seat)));
  return { ...seat, movedAt };
}
