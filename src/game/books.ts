import { and, eq, isNull, like, sql } from 'drizzle-orm';
import type { Database } from '../db/database.js';
import { given } from '../db/prepared.js';
import { characters, ledger, matches } from '../db/schema/index.js';
import type { GoldReason } from '../db/schema/players.js';
import { statement } from '../db/writes.js';
import { msg } from '../language/message.js';
import type { Claimed } from './characters/claims.js';
import { type Locked, requireHeld } from './characters/lock.js';
import type { Game } from './game.js';
import { Refusal } from './refusal.js';

export interface GoldChange {
  characterId: number;
  amount: number;
  reason: GoldReason;
  matchId?: number | null;
}

/** The only way gold changes. */
const bookChange = statement(
  () =>
    sql`
    with change as (select ${given('amount')}::bigint as amount),
      paid as (
        update characters set gold = gold + amount, version = version + 1 from change
        where id = ${given('characterId')} and gold + amount >= 0 returning id, player_id, gold, amount),
      booked as (
        insert into ledger (character_id, amount, reason, match_id, at)
        select id, amount, ${given('reason')}, ${given('matchId')}, ${given('at', ledger.at)} from paid where amount <> 0)
    select gold, player_id from paid`,
);

function entryOf(game: Game, change: GoldChange) {
  return { matchId: null, at: new Date(game.now()), ...change };
}

/** A gain, unlike a cost, cannot be refused. */
export function addGold(game: Game, { character, writes }: Claimed, gain: Omit<GoldChange, 'characterId'>): void {
  character.gold += gain.amount;
  writes.push(bookChange.with(entryOf(game, { characterId: character.id, ...gain })));
}

/** Returns the new balance. */
export async function changeGold(tx: Locked, game: Game, change: GoldChange): Promise<number> {
  const [paid] = await bookChange(tx, entryOf(game, change));
  if (!paid) throw new Refusal(msg('purse-too-light', { gold: -change.amount }), 'fight');
  requireHeld(tx, String(paid.player_id));
  return Number(paid.gold);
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
