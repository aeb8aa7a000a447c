import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { raiders, raids } from '../../db/schema/index.js';
import { dayNumberOf, endOfDayMs } from '../../engine/days.js';
import { SeededDice } from '../../engine/dice.js';
import { newRaid, RAID_DAYS } from '../../engine/raid/raid.js';
import { expectedOf, MUSTER_DAYS, musteredHealth, rollTemper } from '../../engine/raid/size.js';
import { statusesOfBoss } from '../../engine/raid/sortie.js';
import { msg } from '../../language/message.js';
import type { Game } from '../game.js';
import { Refusal } from '../refusal.js';

/** However many sorties end, the shared board is edited no oftener than this. */
export const REDRAW_MS = 10_000;

export type StoredRaid = typeof raids.$inferSelect;

export function raidServerOf({ guildId }: { guildId: string | null }): string {
  if (guildId) return guildId;
  throw new Refusal(msg('raid-needs-server'), 'fight', 'home');
}

export function raiderIs(raidId: number, playerId: string) {
  return and(eq(raiders.raidId, raidId), eq(raiders.playerId, playerId));
}

export function dayOfRaid(game: Game, { firstDay }: StoredRaid): number {
  return Math.min(RAID_DAYS - 1, Math.max(0, dayNumberOf(game.now()) - firstDay));
}

/** The server's raid of this week. Asking for it is all that it takes to begin one. */
export async function currentRaid(db: Database, game: Game, guildId: string): Promise<StoredRaid> {
  const [last] = await db.select().from(raids).where(eq(raids.guildId, guildId)).orderBy(desc(raids.number)).limit(1);
  if (last && last.endsAt.getTime() > game.now()) return last;
  const { catalog } = game;
  const number = (last?.number ?? 0) + 1;
  const boss = catalog.raids[(catalog.raids.findIndex(({ id }) => id === last?.boss.id) + 1) % catalog.raids.length];
  if (!boss) throw new RangeError('The content has no raid boss');
  const firstDay = dayNumberOf(game.now());
  const isRecent = last && firstDay - last.firstDay < 2 * RAID_DAYS;
  const expected = isRecent ? expectedOf(await effortsIn(db, last)) : 0;
  const temper = rollTemper(new SeededDice(game.newSeed()));
  const after = (days: number) => new Date(endOfDayMs(firstDay + days - 1));
  await db
    .insert(raids)
    .values({
      ...newRaid({ boss, statuses: statusesOfBoss(catalog, boss), temper, expected }),
      ...{ guildId, number, firstDay, musterEndsAt: after(MUSTER_DAYS), endsAt: after(RAID_DAYS) },
      ...{ dueAt: after(MUSTER_DAYS), drawnAt: new Date(game.now()) },
    })
    .onConflictDoNothing();
  return currentRaid(db, game, guildId);
}

/** Gives the raid as it stands at this moment, whether or not the sweep has been by. */
export async function lockRaid(tx: Transaction, game: Game, id: number): Promise<StoredRaid | undefined> {
  const [raid] = await tx.select().from(raids).where(eq(raids.id, id)).for('no key update');
  return raid && caughtUp(tx, raid, game.now());
}

export async function caughtUp(db: Database, raid: StoredRaid, nowMs: number): Promise<StoredRaid> {
  if (raid.outcome) return raid;
  if (raid.musterEndsAt && raid.musterEndsAt.getTime() <= nowMs) {
    Object.assign(raid, { health: musteredHealth(raid, await effortsIn(db, raid)), musterEndsAt: null });
  }
  if (raid.endsAt.getTime() <= nowMs) raid.outcome = 'lost';
  return raid;
}

/** Stores a locked raid. Unless told when the sweep is next needed, it asks for a redraw. */
export async function saveRaid(
  tx: Transaction,
  raid: StoredRaid,
  dueAt: Date | null = new Date(raid.drawnAt.getTime() + REDRAW_MS),
): Promise<void> {
  const { heads, health, damage, partsBroken, partDamage, works, outcome, musterEndsAt, drawnAt } = raid;
  const progress = { heads, health, damage, partsBroken, partDamage, works, outcome };
  await tx
    .update(raids)
    .set({ ...progress, musterEndsAt, drawnAt, dueAt, version: ++raid.version })
    .where(eq(raids.id, raid.id));
}

/** Has the boards that may name a player redrawn. A raid that is locked is about to be redrawn anyway. */
export async function redrawRaidsOf(tx: Transaction, playerId: string): Promise<void> {
  const joined = tx.select({ id: raiders.raidId }).from(raiders).where(eq(raiders.playerId, playerId));
  const free = tx
    .select({ id: raids.id })
    .from(raids)
    .where(inArray(raids.id, joined))
    .for('no key update', { skipLocked: true });
  await tx
    .update(raids)
    .set({ dueAt: sql`${raids.drawnAt} + make_interval(secs => ${REDRAW_MS / 1000})` })
    .where(inArray(raids.id, free));
}

function effortsIn(db: Database, { id }: StoredRaid) {
  return db.select({ sorties: raiders.sorties, damage: raiders.damage }).from(raiders).where(eq(raiders.raidId, id));
}
