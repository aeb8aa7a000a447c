import { and, desc, eq, isNotNull, lte, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { matches, seasons } from '../../db/schema/index.js';
import { DAY_MS } from '../../engine/days.js';
import type { Season } from '../../engine/records/standings.js';
import type { Game } from '../game.js';

/** The server's latest season, which may be over. While it runs, its end follows the server's setting. */
export async function latestSeason(game: Game, guildId: string): Promise<Season | null> {
  const row = await seasonRow(game.db, guildId);
  if (!row) return null;
  const { seasonDays } = await game.settingsFor(guildId);
  const wantedMs = Math.max(game.now(), row.startsAt.getTime() + seasonDays * DAY_MS);
  if (row.endsAt.getTime() > game.now() && row.endsAt.getTime() !== wantedMs) {
    row.endsAt = new Date(wantedMs);
    await game.db
      .update(seasons)
      .set({ endsAt: row.endsAt })
      .where(and(eq(seasons.guildId, guildId), eq(seasons.number, row.number)));
  }
  return asSeason(game, row);
}

export async function pastSeason(game: Game, guildId: string, number: number): Promise<Season | null> {
  const row = await seasonRow(game.db, guildId, number);
  return row ? asSeason(game, row) : null;
}

/** The number of the season that a duel begun now would count in. */
export function currentNumber(latest: Season | null): number {
  return latest && !latest.isOver ? latest.number : (latest?.number ?? 0) + 1;
}

/** A season begins with its first rated duel, so a quiet server has no empty ones. Call it outside a transaction. */
export async function openSeason(game: Game, guildId: string): Promise<number> {
  const latest = await latestSeason(game, guildId);
  const number = currentNumber(latest);
  if (number === latest?.number) return number;
  const { seasonDays } = await game.settingsFor(guildId);
  const [startsAt, endsAt] = [new Date(game.now()), new Date(game.now() + seasonDays * DAY_MS)];
  await game.db.insert(seasons).values({ guildId, number, startsAt, endsAt }).onConflictDoNothing();
  return number;
}

/** The same inside a transaction, where settings cannot be read: a new season is as long as the last until they are. */
export async function seasonNow(tx: Transaction, game: Game, guildId: string): Promise<number> {
  const latest = await seasonRow(tx, guildId);
  if (!latest || latest.endsAt.getTime() > game.now()) return latest?.number ?? 1;
  const [number, startsAt] = [latest.number + 1, new Date(game.now())];
  const endsAt = new Date(game.now() + latest.endsAt.getTime() - latest.startsAt.getTime());
  await tx.insert(seasons).values({ guildId, number, startsAt, endsAt }).onConflictDoNothing();
  return number;
}

/** A live duel counts in the season in which it began, so that season's ladder can still move after its end. */
export async function hasDuelsToCome({ db }: Game, guildId: string, season: number): Promise<boolean> {
  const isOpenHere = and(isNotNull(matches.deadline), eq(matches.guildId, guildId), eq(matches.pace, 'live'));
  return (
    (await db.$count(matches, and(isOpenHere, sql`${matches.state} #>> '{terms,season}' = ${String(season)}`))) > 0
  );
}

async function seasonRow(db: Database, guildId: string, upTo?: number) {
  const [row] = await db
    .select()
    .from(seasons)
    .where(and(eq(seasons.guildId, guildId), upTo === undefined ? undefined : lte(seasons.number, upTo)))
    .orderBy(desc(seasons.number))
    .limit(1);
  return row;
}

function asSeason(game: Game, { number, endsAt }: typeof seasons.$inferSelect): Season {
  return { number, endsAtMs: endsAt.getTime(), isOver: endsAt.getTime() <= game.now() };
}
