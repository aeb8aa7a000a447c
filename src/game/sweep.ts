import { and, asc, eq, inArray, isNotNull, isNull, lt, lte, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Transaction } from '../db/database.js';
import { isDatabaseAway } from '../db/errors.js';
import { invitations, matches, offers, pulses, receipts, tournaments } from '../db/schema/index.js';
import { DAY_MS } from '../engine/days.js';
import type { Game } from './game.js';
import { changeLocked } from './matches/change.js';
import { rulesOf, updateOf } from './matches/kinds.js';
import type { MatchUpdate } from './matches/match.js';
import { asMatch } from './matches/store.js';

/** A shard unheard from for this long was down. Its deadlines then move by the gap, and a little more. */
export const OUTAGE_AFTER_MS = 8000;
const GRACE_MS = 15_000;
const RETRY_BROKEN_MS = 300_000;
const RECEIPT_LIFE_MS = 3_600_000;
export const RECORD_LIFE_DAYS = 30;
const PRUNE_BATCH = 500;

/** The shards on which this process can hear players at the moment. Only their deadlines may run. */
export interface Shards {
  ids: number[];
  count: number;
}

/** Discord's own rule; direct messages go to shard 0. */
export function onShards(guildId: PgColumn, { ids, count }: Shards): SQL {
  return inArray(sql`((coalesce(${guildId}, '0')::bigint >> 22) % ${count})::int`, ids);
}

/** Every deadline that a player can miss. Downtime extends them all. They stand in the order in which rows are locked. */
const CLOCKS: ((tx: Transaction, shards: Shards, by: SQL) => Promise<unknown>)[] = [
  (tx, shards, by) =>
    tx
      .update(tournaments)
      // Due at once, so that the sweep works out its new deadline and shows it.
      .set({ origin: sql`${tournaments.origin} + ${by}`, deadline: sql`${tournaments.origin}` })
      .where(and(isNull(tournaments.endedAt), onShards(tournaments.guildId, shards))),
  (tx, shards, by) =>
    tx
      .update(matches)
      .set({ deadline: sql`${matches.deadline} + ${by}`, version: sql`${matches.version} + 1` })
      .where(and(isNotNull(matches.deadline), onShards(matches.guildId, shards))),
  (tx, shards, by) =>
    tx
      .update(invitations)
      .set({ deadline: sql`${invitations.deadline} + ${by}` })
      .where(onShards(invitations.guildId, shards)),
];

/** Notes that these shards are up, first giving back any time for which they were not. Comes before every sweep. */
export async function takePulse(game: Game, { ids, count }: Shards): Promise<void> {
  await game.db.transaction(async (tx) => {
    const at = new Date(game.now());
    const last = await tx
      .select()
      .from(pulses)
      .where(inArray(pulses.shard, ids))
      .orderBy(asc(pulses.shard))
      .for('update');
    // A shard that is new after resharding has been down for as long as the bot as a whole.
    const [latest] =
      last.length < ids.length ? await tx.select().from(pulses).orderBy(sql`${pulses.at} desc`).limit(1) : [];
    for (const shard of ids) {
      const gapMs = at.getTime() - ((last.find((pulse) => pulse.shard === shard) ?? latest)?.at ?? at).getTime();
      if (gapMs <= OUTAGE_AFTER_MS) continue;
      const by = sql`make_interval(secs => ${(gapMs + GRACE_MS) / 1000})`;
      for (const extend of CLOCKS) await extend(tx, { ids: [shard], count }, by);
    }
    await tx
      .insert(pulses)
      .values(ids.map((shard) => ({ shard, at })))
      .onConflictDoUpdate({ target: pulses.shard, set: { at } });
  });
}

/** Lets the clock run out on one match that is due at `dueMs`, if there is one. */
export async function expireNextMatch(game: Game, shards: Shards, dueMs: number): Promise<MatchUpdate | null> {
  let id: number | undefined;
  try {
    return await game.db.transaction(async (tx) => {
      const [row] = await tx
        .select()
        .from(matches)
        .where(and(lte(matches.deadline, new Date(dueMs)), onShards(matches.guildId, shards)))
        .orderBy(asc(matches.deadline))
        .limit(1)
        .for('no key update', { skipLocked: true });
      if (!row) return null;
      id = row.id;
      const match = asMatch(row);
      const { isShared } = updateOf(match);
      // Even if the turn stays the same, the match must not come straight back.
      match.deadline = new Date(game.now() + match.clockMs);
      await changeLocked(tx, game, match, (_, dice) => rulesOf(match).expire(match.state, dice));
      return { ...updateOf(match), isShared };
    });
  } catch (error) {
    // One match that cannot be played on must not hold up all those behind it.
    if (id !== undefined && !isDatabaseAway(error)) {
      const deadline = new Date(game.now() + RETRY_BROKEN_MS);
      await game.db
        .update(matches)
        .set({ deadline })
        .where(and(eq(matches.id, id), isNotNull(matches.deadline)));
    }
    throw error;
  }
}

/** Deletes old receipts, expired offers, cancelled tournaments and match records. */
export async function prune(game: Game): Promise<void> {
  const { db } = game;
  await db.delete(receipts).where(lt(receipts.at, new Date(game.now() - RECEIPT_LIFE_MS)));
  await db.delete(offers).where(lt(offers.expiresAt, new Date(game.now())));
  const longAgo = new Date(game.now() - RECORD_LIFE_DAYS * DAY_MS);
  await db.delete(tournaments).where(and(eq(tournaments.status, 'cancelled'), lt(tournaments.endedAt, longAgo)));
  const endedLongAgo = lt(matches.endedAt, longAgo);
  const batch = db.select({ id: matches.id }).from(matches).where(endedLongAgo).limit(PRUNE_BATCH);
  let deleted: unknown[];
  do deleted = await db.delete(matches).where(inArray(matches.id, batch)).returning({ id: matches.id });
  while (deleted.length === PRUNE_BATCH);
}
