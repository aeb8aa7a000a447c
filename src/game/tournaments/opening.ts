import type { Transaction } from '../../db/database.js';
import { tournaments } from '../../db/schema/index.js';
import { MINUTE_MS } from '../../engine/days.js';
import {
  FIELD_SIZES,
  type Lane,
  laneOf,
  SIGNUP_MINUTES,
  type TournamentPlan,
  WAIT_MINUTES,
} from '../../engine/tournaments/tournament.js';
import { msg } from '../../language/message.js';
import { requireServer } from '../arena/entry.js';
import { activeCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal, requireBetween } from '../refusal.js';
import { enter } from './signup.js';
import { saveTournament, type Tournament, type TournamentUpdate } from './store.js';

interface Occasion {
  channelId?: string;
  startsAtMs?: number;
}

/** Opens sign-up, with the caller as host and first entrant. */
export function openTournament(
  game: Game,
  caller: Caller,
  plan: TournamentPlan,
  occasion: Occasion = {},
): Promise<TournamentUpdate> {
  const guildId = requireServer(caller, 'tournaments');
  requirePlan(plan);
  return transact(game, caller, async (tx) => {
    await activeCharacter(game, caller.userId, tx);
    const lane = laneOf(plan, occasion.startsAtMs !== undefined);
    const tournament = await insertTournament(tx, game, { ...plan, guildId, lane, hostId: caller.userId }, occasion);
    if (!tournament) throw new Refusal(msg('tournament-refusal.under-way', { lane }), 'tournament');
    await enter(tx, game, caller, tournament);
    return saveTournament(tx, tournament);
  });
}

export function requirePlan({ format, size, signupMinutes, waitMinutes }: TournamentPlan): void {
  requireBetween(msg(`tournament-figure.${format}`), size, ...FIELD_SIZES[format]);
  requireBetween(msg('tournament-figure.signup'), signupMinutes, ...SIGNUP_MINUTES);
  requireBetween(msg('tournament-figure.wait'), waitMinutes, ...WAIT_MINUTES);
}

/** `undefined` when its lane is taken. With a start that is nearer than its length, check-in is open at once. */
export async function insertTournament(
  tx: Transaction,
  game: Game,
  plan: TournamentPlan & { guildId: string; lane: Lane; hostId: string | null },
  { channelId, startsAtMs }: Occasion,
): Promise<Tournament | undefined> {
  const lengthMs = plan.signupMinutes * MINUTE_MS;
  const lastStretchMs = startsAtMs === undefined ? game.now() : startsAtMs - lengthMs;
  const isEarly = lastStretchMs > game.now();
  const [tournament] = await tx
    .insert(tournaments)
    .values({
      ...{ ...plan, channelId, status: 'signup', boards: [], hasCheckIn: startsAtMs !== undefined },
      startsAt: isEarly ? new Date(lastStretchMs + lengthMs) : null,
      origin: new Date(Math.min(game.now(), lastStretchMs)),
      deadline: new Date(lastStretchMs + (isEarly ? 0 : lengthMs)),
    })
    .onConflictDoNothing()
    .returning();
  return tournament;
}
