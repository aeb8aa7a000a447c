import { eq, sql } from 'drizzle-orm';
import { players } from '../../db/schema/index.js';
import type { Preferences } from '../../engine/preferences.js';
import { type Caller, type Game, transact } from '../game.js';

const merged = (change: Partial<Preferences>) => sql`${players.preferences} || ${JSON.stringify(change)}::text::jsonb`;

/** Fields left `undefined` stay as they are. It needs no character. */
export async function changePreferences(
  game: Game,
  caller: Caller,
  change: Partial<Preferences>,
): Promise<Preferences> {
  const preferences = change.calls ? { ...change, isDirectRefused: false } : change;
  await transact(game, caller, (tx) =>
    tx
      .insert(players)
      .values({ id: caller.userId, preferences, createdAt: new Date(game.now()) })
      .onConflictDoUpdate({ target: players.id, set: { preferences: merged(preferences) } }),
  );
  game.forgetPlayer(caller.userId);
  return game.preferencesOf(caller.userId);
}

/** For what the bot finds out by itself. Nothing is stored of someone who is not a player. */
export async function storePreferences(game: Game, playerId: string, change: Partial<Preferences>): Promise<void> {
  await game.db
    .update(players)
    .set({ preferences: merged(change) })
    .where(eq(players.id, playerId));
  game.forgetPlayer(playerId);
}
