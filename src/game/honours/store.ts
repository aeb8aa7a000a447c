import { and, eq, inArray, lte } from 'drizzle-orm';
import { type Database, inTransaction } from '../../db/database.js';
import { honours, roleHolders } from '../../db/schema/index.js';
import type { Prize } from '../../engine/honours.js';
import { currentNumber, latestSeason } from '../arena/seasons.js';
import { onShards, type Shards } from '../clock/shards.js';
import type { Caller, Game } from '../game.js';
import { lockServer, serverOf } from '../servers.js';

const TAKEN_AT_ONCE = 10;
const REVIEW_EVERY_MS = 600_000;

export type Honours = typeof honours.$inferSelect;
export type Holder = typeof roleHolders.$inferSelect;
/** `null` clears one, and what is left out stays. */
export type HonoursChange = Partial<Record<Prize | 'podium', string | null>>;

export async function honoursOf(db: Database, guildId: string): Promise<Honours | undefined> {
  return (await db.select().from(honours).where(eq(honours.guildId, guildId)))[0];
}

/** Seasons that were over before a podium's channel was named get none. */
export async function changeHonours(
  game: Game,
  caller: Caller,
  change: HonoursChange,
  language: string,
): Promise<void> {
  const guildId = serverOf(caller);
  const lastOver = currentNumber(await latestSeason(game, guildId)) - 1;
  // It takes no receipt: it may follow another change of the same command, and doing it twice is doing it once.
  await inTransaction(game.db, async (tx) => {
    await lockServer(tx, guildId);
    const old = await honoursOf(tx, guildId);
    const { podium = old?.channelId, champion = old?.roles.champion, tier = old?.roles.tier } = change;
    const set = {
      roles: { champion: champion ?? undefined, tier: tier ?? undefined },
      channelId: podium ?? null,
      language,
      honouredSeason: old?.channelId ? old.honouredSeason : lastOver,
      dueAt: new Date(game.now()),
    };
    await tx
      .insert(honours)
      .values({ guildId, ...set })
      .onConflictDoUpdate({ target: honours.guildId, set });
  });
}

export async function reviewHonoursNow(db: Database, game: Game, guildId: string): Promise<void> {
  await db
    .update(honours)
    .set({ dueAt: new Date(game.now()) })
    .where(eq(honours.guildId, guildId));
}

/** Takes servers whose honours are due a look, so that no other process does. */
export function takeDueHonours({ db, now }: Game, shards: Shards): Promise<Honours[]> {
  const due = db
    .select({ guildId: honours.guildId })
    .from(honours)
    .where(and(lte(honours.dueAt, new Date(now())), onShards(honours.guildId, shards)))
    .orderBy(honours.dueAt)
    .limit(TAKEN_AT_ONCE)
    .for('update', { skipLocked: true });
  return db
    .update(honours)
    .set({ dueAt: new Date(now() + REVIEW_EVERY_MS) })
    .where(inArray(honours.guildId, due))
    .returning();
}

export function holdersIn({ db }: Game, guildId: string): Promise<Holder[]> {
  return db.select().from(roleHolders).where(eq(roleHolders.guildId, guildId));
}

export function rolesHeldBy({ db }: Game, playerId: string): Promise<Holder[]> {
  return db.select().from(roleHolders).where(eq(roleHolders.playerId, playerId));
}

export async function noteHolder({ db }: Game, holder: Holder): Promise<void> {
  const { guildId, roleId, playerId } = roleHolders;
  await db
    .insert(roleHolders)
    .values(holder)
    .onConflictDoUpdate({ target: [guildId, roleId, playerId], set: { isGiven: holder.isGiven } });
}

export async function forgetHolder({ db }: Game, { guildId, roleId, playerId }: Holder): Promise<void> {
  await db
    .delete(roleHolders)
    .where(and(eq(roleHolders.guildId, guildId), eq(roleHolders.roleId, roleId), eq(roleHolders.playerId, playerId)));
}
