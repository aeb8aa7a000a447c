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
import { createGame } from '../../src/game/create-game.js';
import { type BotOptions, type RunningBot, startBot } from '../../src/host/run-bot.js';
import { borrowTestDatabase, openTestDatabase, type TestDatabase } from './database.js';
import { startTestDiscord } from './player.js';
import { seedsNamed } from './seeds.js';
import { Setting } from './setting.js';

type TestDiscord = Awaited<ReturnType<typeof startTestDiscord>>;
export type Player = ReturnType<TestDiscord['player']>;
type PlayerOptions = Parameters<TestDiscord['player']>[1];

export class World extends Setting {
  /** What the bot logged at the level of error. A test that expects one takes it out. */
  readonly errors = [];
  discord: TestDiscord;
  bot: RunningBot;
  #players = 0;

  constructor(readonly options: Partial<BotOptions> = {}) {
    super();
  }

  async start(database?: TestDatabase) {
    this.database = database ?? (await openTestDatabase());
    this.discord = await startTestDiscord({ now: this.now, botIdle: () => this.bot.idle() });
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
  beforeAll(async () => world.start(await borrowTestDatabase()));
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
