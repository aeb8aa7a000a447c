import type { Database } from '../db/database.js';
import type { Write } from '../db/prepared.js';
import type { GoldReason } from '../db/schema/players.js';
import { abilitiesOf } from '../engine/character/hero.js';
import type { Item } from '../engine/character/items.js';
import { progressOf } from '../engine/character/levels.js';
import type { Deeds } from '../engine/goals/achievements.js';
import type { Reward } from '../engine/matches/reward.js';
import { goldWrite } from './books.js';
import { type Account, findAccount } from './characters/account.js';
import { characterWrite, claimOf, claimWithDeeds } from './characters/store.js';
import { addDeeds, type Sighting } from './deeds.js';
import type { Game } from './game.js';
import { stow } from './items/inventory.js';

export interface Earnings {
  matchId: number;
  reason: GoldReason;
  experience: number;
  gold: number;
  /** Only items of `game.catalog`: a server pack's never reach an inventory. */
  items: Item[];
  enemiesDefeated: number;
  deeds: Deeds;
  sightings: Sighting[];
}

/** What a match pays, worked out in memory. Its writes fail if a player has changed since their account was read. */
export class Payout {
  readonly #db: Database;
  readonly #game: Game;
  readonly #known: Account | undefined;
  readonly #players = new Map<string, Account['player']>();
  readonly #writes: Write[] = [];

  constructor(db: Database, game: Game, known?: Account) {
    this.#known = known;
    this.#db = db;
    this.#game = game;
  }

  /** Characters of one player add to the same deeds. */
  async accountOf(characterId: number | null): Promise<Account | undefined> {
    if (characterId === null) return undefined;
    const account =
      this.#known?.character.id === characterId
        ? this.#known
        : await findAccount(this.#db, this.#game.catalog, characterId);
    if (!account) return undefined;
    const player = this.#players.get(account.player.id) ?? account.player;
    this.#players.set(player.id, player);
    return { ...account, player };
  }

  /** Pays one character, and says what it came to. */
  award(account: Account, earned: Earnings): Reward {
    const game = this.#game;
    const { character, player } = account;
    const levelBefore = character.level;
    const { experience, gold, enemiesDefeated, matchId, reason } = earned;
    const totalExperience = character.experience + experience;
    const level = Math.max(character.level, progressOf(totalExperience).level);
    const changes = {
      experience: totalExperience,
      level,
      enemiesDefeated: character.enemiesDefeated + enemiesDefeated,
    };
    const deeds = { 'enemies-defeated': enemiesDefeated, level, ...earned.deeds };
    const achievements = addDeeds(game, player, deeds, earned.sightings);
    if (gold > 0) this.#writes.push(goldWrite(game, character, { amount: gold, reason, matchId }));
    const finds = earned.items.map((item) => {
      const stowed = stow(game, account, item);
      Object.assign(changes, stowed.changes);
      this.#writes.push(...stowed.writes);
      return stowed.find;
    });
    if (experience + enemiesDefeated + finds.length > 0) this.#writes.push(characterWrite(character, changes));
    return {
      name: character.name,
      experience,
      gold,
      finds,
      levelBefore,
      totalExperience,
      unlocked: abilitiesOf(game.catalog, character.classId, level).flatMap((known) =>
        known.level > levelBefore ? known.name : [],
      ),
      achievements: achievements.map(({ name, title }) => ({ name, title })),
    };
  }

  /** The players come first and by id, which is the order of locks. */
  writes(): Write[] {
    const players = [...this.#players.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
    return [...players.map((player) => claimWithDeeds.with(claimOf(player))), ...this.#writes];
  }
}
