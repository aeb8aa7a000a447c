import { randomInt } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { given } from '../db/prepared.js';
import { statement, type Write } from '../db/writes.js';
import { findById } from '../engine/catalog.js';
import { weekNumberOf } from '../engine/days.js';
import { type Achievement, type Deeds, isEarned, withDeeds } from '../engine/goals/achievements.js';
import { bountyPay, withProgress } from '../engine/goals/bounties.js';
import type { Account } from './characters/account.js';
import type { Locked } from './characters/lock.js';
import { findPlayer, type StoredCharacter, updatePlayer } from './characters/store.js';
import type { Game } from './game.js';

export const GAME_TALLY_SCOPES = Array.from({ length: 16 }, (_, index) => `game-${index}`);

/** A process keeps to one stripe, and takes it before any server's row, so that its batches cannot deadlock here. */
const stripe = GAME_TALLY_SCOPES[randomInt(GAME_TALLY_SCOPES.length)];

export interface Sighting {
  monsterId: string;
  isDefeated: boolean;
}

const addToTallies = statement(
  () =>
    sql`
    insert into tallies (scope, enemies_defeated)
    select scope, ${given('enemiesDefeated')} from (values (${given('stripe')}), (${given('guildId')})) scopes (scope)
    where scope is not null
    on conflict (scope) do update set enemies_defeated = tallies.enemies_defeated + excluded.enemies_defeated`,
);

/** Deeds belong to the player and give titles to all their characters, so a custom character's count for nothing. */
export type Doer = Pick<StoredCharacter, 'playerId' | 'custom'>;

/** Adds to a player's deeds, bestiary and bounties in memory, and returns the achievements that this earns. */
export function addDeeds(
  game: Game,
  { player, character }: { player: Account['player']; character: Doer },
  added: Deeds,
  sightings: Sighting[] = [],
): Achievement[] {
  const bestiary = new Map(Object.entries(player.bestiary));
  // A server's own monsters come and go, and belong to that server alone.
  const met = sightings.filter(({ monsterId }) => findById(game.catalog.monsters, monsterId));
  for (const { monsterId, isDefeated } of met) {
    bestiary.set(monsterId, (bestiary.get(monsterId) ?? 0) + Number(isDefeated));
  }
  player.bestiary = Object.fromEntries(bestiary);
  if (character.custom) return [];
  const before = player.deeds;
  // The bestiary also holds what custom characters met, so the deed catches up only as standard ones meet monsters.
  const kinds = (before['monsters-met'] ?? 0) + new Set(met.map(({ monsterId }) => monsterId)).size;
  player.deeds = withDeeds(before, { 'monsters-met': Math.min(bestiary.size, kinds), ...added });
  const week = weekNumberOf(game.now());
  const { book, finished } = withProgress(game.catalog.bounties, week, player.bounties, added, bountyPay(player.deeds));
  player.bounties = book;
  player.deeds = withDeeds(player.deeds, { 'bounties-done': finished.length });
  return game.catalog.achievements.filter((goal) => isEarned(goal, player.deeds) && !isEarned(goal, before));
}

/** Adds to the deeds of a character's player, and returns the achievements that this earns. */
export async function recordDeeds(tx: Locked, game: Game, character: Doer, added: Deeds): Promise<Achievement[]> {
  const player = await findPlayer(tx, character.playerId);
  if (!player) return [];
  const earned = addDeeds(game, { player, character }, added);
  await updatePlayer(tx, player.id, { deeds: player.deeds, bounties: player.bounties });
  return earned;
}

/** These go last, since every other victory queues for the same rows. */
export function tallyWrites(guildId: string | null, enemiesDefeated: number): Write[] {
  if (enemiesDefeated === 0) return [];
  return [addToTallies.with({ guildId, stripe, enemiesDefeated })];
}
