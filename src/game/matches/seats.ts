import { and, eq, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { given, givenFor, prepared } from '../../db/prepared.js';
import { seats } from '../../db/schema/index.js';
import { statement } from '../../db/writes.js';
import { type Message, msg } from '../../language/message.js';
import { type Locked, lockPlayers, requireHeld } from '../characters/lock.js';
import { Refusal } from '../refusal.js';
import type { Seat } from './match.js';

// Written as the indexes are, or a prepared query could not use them.
/** The seat of a player's one match that is not a slow duel. */
export const IS_SEATED = sql`${seats.isOpen} and not ${seats.isSlow}`;
export const IS_IN_SLOW_DUEL = sql`${seats.isOpen} and ${seats.isSlow}`;

const insertSeat = statement((db) =>
  db
    .insert(seats)
    .values(givenFor(seats, 'matchId', 'seat', 'playerId', 'isSlow', 'channelId'))
    .onConflictDoNothing()
    .returning({ seat: seats.seat }),
);
const seatsOfMatch = prepared((db) =>
  db
    .select()
    .from(seats)
    .where(eq(seats.matchId, given('matchId')))
    .orderBy(seats.seat),
);
export const closeSeat = statement((db) =>
  db
    .update(seats)
    .set({ isOpen: false })
    .where(and(eq(seats.matchId, given('matchId')), eq(seats.seat, given('seat')))),
);

/** A slow duel is not one. */
export async function hasOpenMatch(db: Database, playerId: string): Promise<boolean> {
  return (await db.$count(seats, and(eq(seats.playerId, playerId), IS_SEATED))) > 0;
}

/** Holds until the transaction ends if the player is locked, since seating a player takes that lock too. */
export async function requireNoOpenMatch(db: Database, playerId: string, why: Message): Promise<void> {
  if (await hasOpenMatch(db, playerId)) throw new Refusal(why, 'board');
}

export function alreadyInMatch(): Refusal {
  return new Refusal(msg('already-in-match'), 'board');
}

/** The unique index is what allows each player a single open match. */
export async function takeSeat(tx: Locked, matchId: number, seat: number, playerId: string, isCaller = true) {
  requireHeld(tx, playerId);
  const taken = await insertSeat(tx, { matchId, seat, playerId, isSlow: false, channelId: null });
  if (taken.length > 0) return;
  if (isCaller) throw alreadyInMatch();
  throw new Refusal(msg('other-in-match'));
}

export async function takeSlowSeat(
  tx: Locked,
  matchId: number,
  seat: number,
  playerId: string,
  channelId: string | null,
) {
  requireHeld(tx, playerId);
  await insertSeat(tx, { matchId, seat, playerId, isSlow: true, channelId });
}

export function seatsOf(db: Database, matchId: number) {
  return seatsOfMatch(db, { matchId });
}

/** Locks the players who are still in a locked match. */
export async function lockSeated(tx: Transaction, matchId: number): Promise<{ locked: Locked; open: Seat[] }> {
  const open = (await seatsOf(tx, matchId)).filter(({ isOpen }) => isOpen);
  const playerIds = open.flatMap(({ playerId }) => playerId ?? []);
  return { locked: await lockPlayers(tx, playerIds), open };
}
