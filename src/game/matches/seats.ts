import { and, eq } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { given, givenFor, prepared } from '../../db/prepared.js';
import { seats } from '../../db/schema/index.js';
import { Refusal } from '../refusal.js';

const insertSeat = prepared((db) =>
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
export const closeSeat = prepared((db) =>
  db
    .update(seats)
    .set({ isOpen: false })
    .where(and(eq(seats.matchId, given('matchId')), eq(seats.seat, given('seat')))),
);

export async function hasOpenMatch(db: Database, playerId: string): Promise<boolean> {
  return (await db.$count(seats, and(eq(seats.playerId, playerId), eq(seats.isOpen, true)))) > 0;
}

/** Holds until the transaction ends if the player is locked, since seating a player takes that lock too. */
export async function requireNoOpenMatch(db: Database, playerId: string, wish: string): Promise<void> {
  if (await hasOpenMatch(db, playerId)) {
    throw new Refusal(`You are in a match. Finish or leave it, and then you can ${wish}.`, 'board');
  }
}

export function alreadyInMatch(): Refusal {
  return new Refusal('You are already in a match. Go back to it to finish it or to leave.', 'board');
}

/** Seats a locked player. The unique index is what allows each one a single open match. */
export async function takeSeat(tx: Transaction, matchId: number, seat: number, playerId: string, isCaller = true) {
  const taken = await insertSeat(tx, { matchId, seat, playerId });
  if (taken.length > 0) return;
  if (isCaller) throw alreadyInMatch();
  throw new Refusal('The other player is in a match just now. Try again when it is over.');
}

export function seatsOf(db: Database, matchId: number) {
  return seatsOfMatch(db, { matchId });
}
