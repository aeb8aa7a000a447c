import { and, asc, eq, inArray, isNotNull, isNull, lt, type SQL, sql } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import {
  calls,
  invitations,
  matches,
  offers,
  pulses,
  queueEntries,
  raids,
  scenes,
  tournaments,
} from '../../db/schema/index.js';
import { OWED_AT_MOST_MS } from '../../engine/arena/pace.js';
import { HOUR_MS } from '../../engine/days.js';
import type { Game } from '../game.js';
import { onShards, type Shards } from './shards.js';

/** A shard unheard from for this long was down. Its deadlines then move by the gap, and a little more. */
export const OUTAGE_AFTER_MS = 8000;
const GRACE_MS = 15_000;

/** Every deadline that a player can miss, but a slow duel's. Downtime extends them all. They stand in the order in which rows are locked. */
const CLOCKS: ((tx: Transaction, shards: Shards, by: SQL) => Promise<unknown>)[] = [
  ...[scenes, offers].map(
    (table) => (tx: Transaction, shards: Shards, by: SQL) =>
      tx
        .update(table)
        .set({ expiresAt: sql`${table.expiresAt} + ${by}` })
        .where(onShards(table.guildId, shards)),
  ),
  (tx, shards, by) =>
    tx
      .update(tournaments)
      // Due at once, so that the sweep works out its new deadline and shows it.
      .set({ origin: sql`${tournaments.origin} + ${by}`, deadline: sql`${tournaments.origin}` })
      .where(and(isNull(tournaments.endedAt), onShards(tournaments.guildId, shards))),
  (tx, shards, by) => extendMatches(tx, shards, by, eq(matches.pace, 'live')),
  (tx, shards, by) =>
    tx
      .update(invitations)
      .set({ deadline: sql`${invitations.deadline} + ${by}` })
      .where(onShards(invitations.guildId, shards)),
  (tx, shards, by) =>
    tx
      .update(raids)
      // Due at once, like a tournament.
      .set({
        musterEndsAt: sql`${raids.musterEndsAt} + ${by}`,
        endsAt: sql`${raids.endsAt} + ${by}`,
        dueAt: sql`${raids.drawnAt}`,
      })
      .where(and(isNull(raids.outcome), onShards(raids.guildId, shards))),
  (tx, shards, by) =>
    tx
      .update(queueEntries)
      .set({ deadline: sql`${queueEntries.deadline} + ${by}`, confirmBy: sql`${queueEntries.confirmBy} + ${by}` })
      .where(onShards(queueEntries.guildId, shards)),
  (tx, shards, by) =>
    tx
      .update(calls)
      .set({ expiresAt: sql`${calls.expiresAt} + ${by}`, dueAt: sql`${calls.dueAt} + ${by}` })
      .where(and(isNotNull(calls.expiresAt), onShards(calls.guildId, shards))),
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
      const before = last.find((pulse) => pulse.shard === shard) ?? latest;
      const gapMs = at.getTime() - (before?.at ?? at).getTime();
      if (gapMs <= OUTAGE_AFTER_MS) continue;
      const [down, lostMs] = [{ ids: [shard], count }, gapMs + GRACE_MS];
      for (const extend of CLOCKS) await extend(tx, down, interval(lostMs));
      const owedMs = await extendSlowDuels(tx, down, at, lostMs, before?.owedMs ?? 0);
      await tx
        .insert(pulses)
        .values({ shard, at, owedMs })
        .onConflictDoUpdate({ target: pulses.shard, set: { owedMs } });
    }
    await tx
      .insert(pulses)
      .values(ids.map((shard) => ({ shard, at })))
      .onConflictDoUpdate({ target: pulses.shard, set: { at } });
  });
}

/**
 * There may be a great many, so a brief restart moves only those about to run out, and the rest are owed it until enough
 * has added up. Their clocks have that much to spare. Returns what is still owed.
 */
async function extendSlowDuels(tx: Transaction, shards: Shards, at: Date, lostMs: number, owedMs: number) {
  const isSlow = eq(matches.pace, 'slow');
  if (owedMs + lostMs < OWED_AT_MOST_MS) {
    await extendMatches(tx, shards, interval(lostMs), isSlow, lt(matches.deadline, new Date(at.getTime() + HOUR_MS)));
    return owedMs + lostMs;
  }
  const by = interval(owedMs + lostMs);
  await extendMatches(tx, shards, by, isSlow);
  await tx
    .update(calls)
    .set({ dueAt: sql`${calls.dueAt} + ${by}` })
    .where(and(isNull(calls.expiresAt), isNotNull(calls.dueAt), onShards(calls.guildId, shards)));
  return 0;
}

function extendMatches(tx: Transaction, shards: Shards, by: SQL, ...which: SQL[]) {
  return tx
    .update(matches)
    .set({ deadline: sql`${matches.deadline} + ${by}`, version: sql`${matches.version} + 1` })
    .where(and(isNotNull(matches.deadline), onShards(matches.guildId, shards), ...which));
}

function interval(ms: number): SQL {
  return sql`make_interval(secs => ${ms / 1000})`;
}
