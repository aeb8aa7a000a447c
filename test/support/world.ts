/**
 * The whole bot for a test file: the real engine, a real database, and discord.js connected to the stand-in.
 *
 *   const world = useWorld();                          // at the top of the file; starts and stops with it
 *   const ann = await world.hero('warrior');           // a new player with a character (see player.ts for what she can do)
 *   const bob = world.newcomer({ manager: true });     // a new player with none
 *   await world.passTime(61_000);                      // the bot is up all the while, and sweeps at the end
 *   await world.restart({ downForMs: 600_000 });
 *   await world.grant(ann, { level: 5, gold: 100, items: ['health-potion'] });
 *   world.game                                         // for use cases and queries, on the same database and clock
 *
 * After each test it checks that Discord would have refused nothing and that nothing was logged as an error.
 */
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { loadCatalog } from '../../src/content/load.js';
import { pulses } from '../../src/db/schema/index.js';
import { requireById } from '../../src/engine/catalog.js';
import { experienceToLeave } from '../../src/engine/character/levels.js';
import { changeGold } from '../../src/game/books.js';
import { activeCharacter, lockPlayers, updateCharacter } from '../../src/game/characters/store.js';
import { createGame, type Game } from '../../src/game/game.js';
import { giveItem } from '../../src/game/items/inventory.js';
import { findOpenMatch } from '../../src/game/matches/store.js';
import { type BotOptions, type RunningBot, startBot } from '../../src/host/run-bot.js';
import { openTestDatabase, type TestDatabase } from './database.js';
import { startTestDiscord } from './player.js';
import { seedsNamed } from './seeds.js';

type TestDiscord = Awaited<ReturnType<typeof startTestDiscord>>;
export type Player = ReturnType<TestDiscord['player']>;
type PlayerOptions = Parameters<TestDiscord['player']>[1];

export class World {
  nowMs = Date.UTC(2027, 0, 4, 12);
  /** What the bot logged at the level of error. A test that expects one takes it out. */
  readonly errors = [];
  database: TestDatabase;
  discord: TestDiscord;
  bot: RunningBot;
  game: Game;
  seeds = seedsNamed('world');
  #players = 0;

  constructor(readonly options: Partial<BotOptions> = {}) {}

  readonly now = () => this.nowMs;
  readonly newSeed = () => this.seeds();

  get db() {
    return this.database.db;
  }

  async start(database?: TestDatabase) {
    this.database = database ?? (await openTestDatabase());
    this.discord = await startTestDiscord({ now: this.now });
    this.game = createGame(this.db, loadCatalog(this.options.packsDir), this.now, this.newSeed);
    await this.#startBot();
  }

  async stop() {
    await this.bot?.stop();
    await this.discord?.close();
    await this.database?.close();
  }

  async restart({ downForMs = 0 } = {}) {
    await this.bot.stop();
    this.nowMs += downForMs;
    await this.#startBot();
  }

  async passTime(ms: number) {
    await this.bot.idle();
    this.nowMs += ms;
    await this.db.update(pulses).set({ at: new Date(this.nowMs) });
    await this.bot.sweep();
  }

  newcomer(options?: PlayerOptions): Player {
    return this.discord.player(`Player${++this.#players}`, options);
  }

  /** `creation` is a class and any further options of `/create`, such as `mage name:Ada health:80`. */
  async hero(creation = 'warrior', options?: PlayerOptions): Promise<Player> {
    const player = this.newcomer(options);
    const name = creation.includes('name:') ? '' : ` name:Hero${this.#players}`;
    expect((await player.run(`/create class:${creation}${name}`)).plain).toContain('is ready');
    return player;
  }

  characterOf(player: Player) {
    return activeCharacter(this.game, player.id);
  }

  async matchOf(player: Player) {
    return (await findOpenMatch(this.db, player.id))?.match;
  }

  async grant(player: Player, { level = 0, gold = 0, items = [] as string[] }) {
    const { id } = await this.characterOf(player);
    const experience = Array.from({ length: level - 1 }, (_, index) => experienceToLeave(index + 1)).reduce(
      (a, b) => a + b,
      0,
    );
    await this.db.transaction(async (tx) => {
      await lockPlayers(tx, [player.id]);
      if (level) await updateCharacter(tx, id, { level, experience });
      if (gold) await changeGold(tx, this.game, { characterId: id, amount: gold, reason: 'victory' });
      for (const item of items) await giveItem(tx, this.game, id, requireById(this.game.catalog.items, item));
    });
  }

  async #startBot() {
    const log = pino({ level: 'error' }, { write: (line) => this.errors.push(JSON.parse(line)) });
    const { apiUrl, token } = this.discord;
    const defaults = { log, now: this.now, newSeed: this.newSeed, sweepEveryMs: 0, ratePerSecond: 0, pictures: false };
    this.bot = await startBot({ db: this.db, apiUrl, token, ...defaults, ...this.options });
    await this.bot.sweep();
  }
}

export function useWorld(options: Partial<BotOptions> = {}): World {
  const world = new World(options);
  beforeAll(() => world.start());
  beforeEach(({ task }) => {
    world.seeds = seedsNamed(task.name);
  });
  afterAll(() => world.stop());
  afterEach(async () => {
    await world.bot.idle();
    expect({ errors: world.errors.splice(0), violations: world.discord.violations.splice(0) }).toEqual({
      errors: [],
      violations: [],
    });
  });
  return world;
}
