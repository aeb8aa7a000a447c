/** Real `dicehold start` processes, with players and a load to put on them. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { openDatabase } from '../../../src/db/connect.js';
import { isLive, roundOf } from '../../support/fights.js';
import { type Reply, startTestDiscord } from '../../support/player.js';
import { dicehold, discordSettings, type Environment, INVITE_LINK } from '../../support/processes.js';
import { type Player, World } from '../../support/world.js';
import { makeHeroes } from './scenes.js';

const RETRY_AFTER_MS = 100;

/** Gives the database some heroes with gold, and starts a stand-in. No bot runs yet. */
export async function prepareHosting(settings: Environment, heroCount: number) {
  const { DATABASE_URL: url, DATA_DIR: dataDir } = settings;
  const open = () => openDatabase(url ? { url } : { dataDir }, { patient: true });
  const world = new World();
  world.nowMs = Date.now();
  await world.start(await open());
  const names = (await makeHeroes(world, heroCount)).map(({ name }) => name);
  await world.stop();

  const discord = await startTestDiscord();
  onTestFinished(discord.close);
  return {
    discord,
    heroes: names.map((name) => discord.player(name)),
    /** The test's own connection. On the embedded database, only while no bot runs. */
    async connect() {
      const { db, close } = await open();
      onTestFinished(close);
      return db;
    },
    async startProcess(more: Environment = {}) {
      const bot = dicehold(['start'], {
        ...settings,
        ...discordSettings(discord),
        RATE_LIMIT_PER_SECOND: '0',
        ...more,
      });
      await bot.printed(INVITE_LINK);
      return bot;
    },
  };
}

export type Hosting = Awaited<ReturnType<typeof prepareHosting>>;

export function errorsIn({ output }: { output: { stderr: string } }): string[] {
  return output.stderr.split('\n').filter((line) => /"level":"(error|fatal)"/.test(line));
}

/**
 * A player who defends round after round, always by the button of the last board that they were shown. Whether or not
 * a press that went unanswered took effect, the next answer must show the round after that board's: an earlier one is
 * a move lost, and a later one a move made twice.
 */
class Defender {
  moves = 0;
  readonly refusals: string[] = [];

  constructor(
    readonly player: Player,
    public board: Reply,
  ) {}

  async press(halted: Promise<void>) {
    const { player, board } = this;
    if (!isLive(board)) {
      this.board = (await Promise.race([this.nextFight(), halted])) ?? board;
      return;
    }
    const defend = board.buttons.find(({ label }) => label === 'Defend');
    const reply = await Promise.race([player.press(board, defend), halted]);
    if (!reply) return;
    if (reply.isPrivate) {
      this.refusals.push(reply.plain);
      return sleep(RETRY_AFTER_MS);
    }
    if (isLive(reply)) expect(roundOf(reply), player.name).toBe(roundOf(board) + 1);
    this.board = reply;
    this.moves++;
  }

  /** An earlier try that went unanswered may have opened it already. */
  private async nextFight() {
    const opened = await this.player.run('/fight monster:goblin');
    const reply = isLive(opened) ? opened : await this.player.run('/play');
    if (isLive(reply)) return reply;
    this.refusals.push(reply.plain);
    return sleep(RETRY_AFTER_MS);
  }
}

export async function prepareLoad({ discord }: Hosting, size: number) {
  const defenders: Defender[] = [];
  for (let index = 0; index < size; index++) {
    const player = discord.player(`Defender${index}`);
    await player.run('/create class:knight name:Wall health:9999 offense:1 defense:9999');
    defenders.push(new Defender(player, await player.run('/fight monster:goblin')));
  }
  let halt = () => {};
  let running: Promise<unknown> = Promise.resolve();
  return {
    defenders,
    start() {
      let isHalted = false;
      const halted = new Promise<void>((resolve) => {
        halt = () => {
          isHalted = true;
          resolve();
        };
      });
      running = Promise.all(
        defenders.map(async (defender) => {
          while (!isHalted) await defender.press(halted);
        }),
      );
      running.catch(() => {});
    },
    /** Waits until everyone has made this many more moves. */
    async goOn(moves: number) {
      const goals = defenders.map((defender) => defender.moves + moves);
      await Promise.race([
        running,
        discord.until(() => defenders.every((it, index) => it.moves >= goals[index]), 90_000),
      ]);
    },
    /** Gives up on the presses that are under way. */
    async stop() {
      halt();
      await running;
    },
  };
}
