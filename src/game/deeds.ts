import { randomInt } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import type { Transaction } from '../db/database.js';
import { given, givenFor, prepared } from '../db/prepared.js';
import { players } from '../db/schema/index.js';
import { findById } from '../engine/catalog.js';
import { type Achievement, type Deeds, isEarned, withDeeds } from '../engine/goals/achievements.js';
import { findPlayer } from './characters/store.js';
import type { Game } from './game.js';

export const GAME_TALLY_SCOPES = Array.from({ length: 16 }, (_, stripe) => `game-${stripe}`);

export interface Sighting {
  monsterId: string;
  isDefeated: boolean;
}

const saveDeeds = prepared((db) =>
  db
    .update(players)
    .set(givenFor(players, 'deeds', 'bestiary'))
    .where(eq(players.id, given('playerId'))),
);
const addToTallies = prepared((db) =>
  db.execute(sql`
    insert into tallies (scope, enemies_defeated)
    select scope, ${given('enemiesDefeated')} from (values (${given('guildId')}), (${given('stripe')})) scopes (scope)
    where scope is not null
    on conflict (scope) do update set enemies_defeated = tallies.enemies_defeated + excluded.enemies_defeated`),
);

/** Adds to a locked player's deeds and bestiary, and returns the achievements that this earns. */
export async function recordDeeds(
  tx: Transaction,
  game: Game,
  playerId: string,
  added: Deeds,
  sightings: Sighting[] = [],
): Promise<Achievement[]> {
  const player = await findPlayer(tx, playerId);
  if (!player) return [];
  const bestiary = new Map(Object.entries(player.bestiary));
  for (const { monsterId, isDefeated } of sightings) {
    // A server's own monsters come and go, and belong to that server alone.
    if (!findById(game.catalog.monsters, monsterId)) continue;
    bestiary.set(monsterId, (bestiary.get(monsterId) ?? 0) + Number(isDefeated));
  }
  const deeds = withDeeds(player.deeds, { ...added, 'monsters-met': bestiary.size });
  await saveDeeds(tx, { playerId, deeds, bestiary: Object.fromEntries(bestiary) });
  return game.catalog.achievements.filter((goal) => isEarned(goal, deeds) && !isEarned(goal, player.deeds));
}

/** Call it last in a transaction: everyone in a server queues for this row. */
export async function countDefeats(tx: Transaction, guildId: string | null, enemiesDefeated: number): Promise<void> {
  if (enemiesDefeated === 0) return;
  const stripe = GAME_TALLY_SCOPES[randomInt(GAME_TALLY_SCOPES.length)];
  await addToTallies(tx, { guildId, stripe, enemiesDefeated });
}
