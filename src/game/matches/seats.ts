import { and, eq } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { given, givenFor, prepared } from '../../db/prepared.js';
import { seats } from '../../db/schema/index.js';
import { statement } from '../../db/writes.js';
import { type Message, msg } from '../../language/message.js';
import { type Locked, requireHeld } from '../characters/lock.js';
import { Refusal } from '../refusal.js';

const insertSeat = statement((db) =>
  db
    .insert(seats)
    .values(givenFor(seats, 'matchId', 'seat', 'playerId'))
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

export async function hasOpenMatch(db: Database, playerId: string): Promise<boolean> {
  return (await db.$count(seats, and(eq(seats.playerId, playerId), eq(seats.isOpen, true)))) > 0;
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
  const taken = await insertSeat(tx, { matchId, seat, playerId });
  if (taken.length > 0) return;
  if (isCaller) throw alreadyInMatch();
  throw new Refusal(msg('other-in-match'));
}

export function seatsOf(db: Database, matchId: number) {
  return seatsOfMatch(db, { matchId });
}
