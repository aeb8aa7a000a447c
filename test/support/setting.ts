import { eq } from 'drizzle-orm';
import { matches } from '../../src/db/schema/index.js';
import { requireById } from '../../src/engine/catalog.js';
import { experienceToLeave } from '../../src/engine/character/levels.js';
import { changeGold } from '../../src/game/books.js';
import { lockPlayers } from '../../src/game/characters/lock.js';
import { activeCharacter, updateCharacter } from '../../src/game/characters/store.js';
import type { Game } from '../../src/game/game.js';
import { giveItem } from '../../src/game/items/inventory.js';
import { findOpenMatch } from '../../src/game/matches/store.js';
import { splitState } from '../../src/game/matches/stored-state.js';
import type { TestDatabase } from './database.js';
import { seedsNamed } from './seeds.js';

/** What every test of the game has, with or without Discord: a database, a clock and seeded dice. */
export class Setting {
  nowMs = Date.UTC(2027, 0, 4, 12);
  database: TestDatabase;
  game: Game;
  seeds = seedsNamed('world');

  readonly now = () => this.nowMs;
  readonly newSeed = () => this.seeds();

  get db() {
    return this.database.db;
  }

  characterOf(player) {
    return activeCharacter(this.game, player.id);
  }

  async matchOf(player) {
    return (await findOpenMatch(this.db, player.id))?.match;
  }

  /** Sets up a position in the player's open match, for a test of what follows from it. */
  async changeMatch(player, change) {
    const match = await this.matchOf(player);
    change(match.state);
    await this.db
      .update(matches)
      .set({ ...splitState(match.state), version: match.version + 1 })
      .where(eq(matches.id, match.id));
  }

  async grant(player, { level = 0, gold = 0, items = [] as string[] }) {
    const { id } = await this.characterOf(player);
    const experience = Array.from({ length: level - 1 }, (_, index) => experienceToLeave(index + 1)).reduce(
      (a, b) => a + b,
      0,
    );
    await this.db.transaction(async (tx) => {
      const locked = await lockPlayers(tx, [player.id]);
      if (level) await updateCharacter(locked, id, { level, experience });
      if (gold) await changeGold(locked, this.game, { characterId: id, amount: gold, reason: 'victory' });
      for (const item of items) await giveItem(locked, this.game, id, requireById(this.game.catalog.items, item));
    });
  }
}
