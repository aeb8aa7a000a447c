import { and, eq, gte, isNull, like, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../db/database.js';
import { characters, ledger, matches } from '../db/schema/index.js';
import type { GoldReason } from '../db/schema/players.js';
import type { Game } from './game.js';
import { Refusal } from './refusal.js';

export interface GoldChange {
  characterId: number;
  amount: number;
  reason: GoldReason;
  matchId?: number;
}

/** The only way gold changes. The character's player must be locked. Returns the new balance. */
export async function changeGold(tx: Transaction, game: Game, change: GoldChange): Promise<number> {
  const { characterId, amount } = change;
  const [updated] = await tx
    .update(characters)
    .set({ gold: sql`${characters.gold} + ${amount}`, version: sql`${characters.version} + 1` })
    .where(and(eq(characters.id, characterId), gte(characters.gold, -amount)))
    .returning({ gold: characters.gold });
  if (!updated) throw new Refusal(`That takes ${-amount} gold, which is more than is in the purse.`, 'fight');
  if (amount !== 0) await tx.insert(ledger).values({ ...change, at: new Date(game.now()) });
  return updated.gold;
}

/** Every way in which the gold fails to add up, as sentences. Empty when the books are right. */
export async function auditBooks(db: Database): Promise<string[]> {
  const booked = sql<number>`coalesce(sum(${ledger.amount}), 0)`.mapWith(Number);
  const purses = await db
    .select({ id: characters.id, gold: characters.gold, booked })
    .from(characters)
    .leftJoin(ledger, eq(ledger.characterId, characters.id))
    .groupBy(characters.id)
    .having(sql`${characters.gold} <> ${booked}`);
  // Both stakes while its duel is open, and nothing once it is over.
  const pot = sql<number>`coalesce(max(2 * (${matches.state} ->> 'wager')::bigint), 0)`.mapWith(Number);
  const wagers = await db
    .select({ id: ledger.matchId, booked, pot })
    .from(ledger)
    .leftJoin(matches, and(eq(matches.id, ledger.matchId), isNull(matches.endedAt)))
    .where(like(ledger.reason, 'wager-%'))
    .groupBy(ledger.matchId)
    .having(sql`${booked} + ${pot} <> 0`);
  return [
    ...purses.map(({ id, gold, booked }) => `Character ${id} holds ${gold} gold, but its ledger adds up to ${booked}.`),
    ...wagers.map(({ id, booked, pot }) => `Match ${id} holds ${-booked} gold in wagers, but should hold ${pot}.`),
  ];
}
