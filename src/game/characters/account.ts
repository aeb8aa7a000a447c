import { eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { given, prepared } from '../../db/prepared.js';
import { characters, players } from '../../db/schema/index.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import type { Stack } from '../../engine/character/items.js';
import type { Game } from '../game.js';
import { NoCharacter } from '../refusal.js';
import { type Player, requirePlayable, type StoredCharacter } from './store.js';

/** A character, its items and its player, as of one moment. It holds for as long as the player's version does. */
export interface Account {
  player: Omit<Player, 'createdAt' | 'preferences'>;
  character: StoredCharacter;
  /** Equipped or not, by id. Items whose pack has been taken away are kept, but not listed. */
  stacks: Stack[];
}

type ReadAccount = Account & { isInMatch: boolean };

function selectAccount(db: Database, joinedBy: SQL, which: SQL) {
  return db
    .select({
      ...getTableColumns(characters),
      playerVersion: players.version,
      activeCharacterId: players.activeCharacterId,
      deeds: players.deeds,
      bestiary: players.bestiary,
      bounties: players.bounties,
      items: sql<[id: string, count: number][] | null>`(
        select json_agg(json_build_array(item_id, count) order by item_id collate "C") from inventory where character_id = ${characters.id})`,
      isInMatch: sql<boolean>`exists (select from seats where player_id = ${players.id} and is_open and not is_slow)`,
    })
    .from(characters)
    .innerJoin(players, joinedBy)
    .where(which);
}

const accountById = prepared((db) =>
  selectAccount(db, eq(players.id, characters.playerId), eq(characters.id, given('characterId'))),
);
const activeAccountOf = prepared((db) =>
  selectAccount(db, eq(players.activeCharacterId, characters.id), eq(players.id, given('playerId'))),
);

function asAccount(catalog: Catalog, row: Awaited<ReturnType<typeof accountById>>[number]): ReadAccount {
  const { playerVersion, activeCharacterId, deeds, bestiary, bounties, items, isInMatch, ...character } = row;
  const stacks = (items ?? []).flatMap(([itemId, count]) => {
    const item = findById(catalog.items, itemId);
    return item ? { item, count } : [];
  });
  const player = { id: character.playerId, version: playerVersion, activeCharacterId, deeds, bestiary, bounties };
  return { player, character, stacks, isInMatch };
}

export async function findAccount(db: Database, catalog: Catalog, characterId: number): Promise<Account | undefined> {
  const [row] = await accountById(db, { characterId });
  return row && asAccount(catalog, row);
}

/** Pass the transaction as `db` from inside one. */
export async function activeAccount(game: Game, playerId: string, db: Database = game.db): Promise<ReadAccount> {
  const [row] = await activeAccountOf(db, { playerId });
  if (!row) throw new NoCharacter();
  const account = asAccount(game.catalog, row);
  requirePlayable(game, account.character);
  return account;
}
