import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { given, givenFor } from '../../db/prepared.js';
import { characters, players } from '../../db/schema/index.js';
import { orChanged, statement, type Write } from '../../db/writes.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Account, findAccount } from './account.js';

declare const isClaimed: unique symbol;

/** An account that is changed in memory. Only `Claims` gives one, and stores it behind a check of its version. */
export interface Claimed extends Account {
  readonly [isClaimed]: true;
  /** Changes to its gold and its bag. */
  readonly writes: Write[];
}

/** The columns of a character that follow a claimed account. */
const EARNED = ['experience', 'level', 'enemiesDefeated', 'title', 'titles', 'weaponId', 'armorId'] as const;

/**
 * Locks a player who was read without a lock. It matches no row if anything of theirs has changed since. One who was
 * erased and began again goes through the same versions, but never with the same character.
 */
export function claimPlayer(db: Database, changes: Partial<ReturnType<typeof givenDeeds>> = {}) {
  return db
    .update(players)
    .set({ ...changes, version: sql`${players.version} + 1` })
    .where(
      and(
        eq(players.id, given('playerId')),
        eq(players.version, given('playerVersion')),
        sql`${players.activeCharacterId} is not distinct from ${given('activeCharacterId')}`,
      ),
    )
    .returning({ id: players.id })
    .getSQL();
}

export function claimOf({ id, version, activeCharacterId, deeds, bestiary, bounties }: Account['player']) {
  return { playerId: id, playerVersion: version, activeCharacterId, deeds, bestiary, bounties };
}

const givenDeeds = () => givenFor(players, 'deeds', 'bestiary', 'bounties');
const claimWithDeeds = statement((db) => orChanged(claimPlayer(db, givenDeeds())));
const storeEarned = statement((db) =>
  db
    .update(characters)
    .set({ ...givenFor(characters, ...EARNED), version: sql`${characters.version} + 1` })
    .where(eq(characters.id, given('id'))),
);

const earnedBy = ({ character }: Account) => JSON.stringify(EARNED.map((column) => character[column]));

/** Changes to players' things that are worked out with no lock. The writes fail if a player has changed meanwhile. */
export class Claims {
  readonly #db: Database;
  readonly #catalog: Catalog;
  readonly #players = new Map<string, Account['player']>();
  readonly #accounts = new Map<number, { account: Claimed; asRead: string }>();

  constructor(db: Database, catalog: Catalog) {
    this.#db = db;
    this.#catalog = catalog;
  }

  /** Characters of one player add to the same deeds. */
  async accountOf(characterId: number | null): Promise<Claimed | undefined> {
    if (characterId === null) return undefined;
    if (this.#accounts.has(characterId)) return this.#accounts.get(characterId)?.account;
    const read = await findAccount(this.#db, this.#catalog, characterId);
    if (!read) return undefined;
    const player = this.#players.get(read.player.id) ?? read.player;
    const account = { writes: [] as Write[], ...read, player } as Claimed;
    this.#players.set(player.id, player);
    this.#accounts.set(characterId, { account, asRead: earnedBy(account) });
    return account;
  }

  /** The players come first and by id, which is the order of locks. */
  writes(): Write[] {
    const claimed = [...this.#players.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    return [
      ...claimed.map((player) => claimWithDeeds.with(claimOf(player))),
      ...[...this.#accounts.values()].flatMap(({ account, asRead }) =>
        account.writes.length === 0 && earnedBy(account) === asRead
          ? []
          : [storeEarned.with(account.character), ...account.writes],
      ),
    ];
  }
}
