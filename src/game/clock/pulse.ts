import { and, asc, inArray, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { calls, invitations, matches, pulses, raids, tournaments } from '../../db/schema/index.js';
import type { Game } from '../game.js';
import { onShards, type Shards } from './shards.js';

/** A shard unheard from for this long was down. Its deadlines then move by the gap, and a little more. */
export const OUTAGE_AFTER_MS = 8000;
const GRACE_MS = 15_000;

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
      .update(calls)
      .set({ expiresAt: sql`${calls.expiresAt} + ${by}`, dueAt: sql`${calls.dueAt} + ${by}` })
      .where(onShards(calls.guildId, shards)),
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
