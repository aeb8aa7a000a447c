import { and, asc, eq, gt, isNull, or, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { calls } from '../../db/schema/index.js';
import type { Call, Subject } from '../../engine/calls.js';
import type { Game } from '../game.js';

export interface Calling {
  about: Subject;
  call: Call;
  guildId: string | null;
  /** Where the player is mentioned. Without one, only a direct message or `/play` can tell them. */
  channelId: string | null;
  /** It waits this long, in which a player who is there anyway will have moved. */
  delayMs?: number;
  /** After this it is neither sent nor listed. Downtime extends it, as it does deadlines. `null` is never. */
  untilMs: number | null;
}

/** Calls a player, if the transaction commits. It replaces their call of the same kind about the same thing. */
export async function callPlayer(tx: Transaction, game: Game, playerId: string, calling: Calling): Promise<void> {
  const { delayMs = 0, untilMs, ...told } = calling;
  const isSameKind = eq(sql`${calls.call}->>'kind'`, told.call.kind);
  await tx.delete(calls).where(and(eq(calls.playerId, playerId), eq(calls.about, told.about), isSameKind));
  const expiresAt = untilMs === null ? null : new Date(untilMs);
  await tx.insert(calls).values({ ...told, playerId, dueAt: new Date(game.now() + delayMs), expiresAt });
}

/** Takes back one player's calls about something, or everyone's. */
export async function withdrawCalls(db: Database, about: Subject, playerId?: string): Promise<void> {
  await db.delete(calls).where(and(eq(calls.about, about), playerId ? eq(calls.playerId, playerId) : undefined));
}

/**
 * What a player has been called to and has yet to see to, whether or not the call reached them, the oldest first.
 * A slow duel's turns are not among them: the duel itself says whom it waits for.
 */
export function callsWaitingFor({ db, now }: Game, playerId: string): Promise<{ about: Subject; call: Call }[]> {
  const wasDue = or(isNull(calls.dueAt), gt(calls.tries, 0));
  return db
    .select({ about: calls.about, call: calls.call })
    .from(calls)
    .where(and(eq(calls.playerId, playerId), gt(calls.expiresAt, new Date(now())), wasDue))
    .orderBy(asc(calls.id));
}
