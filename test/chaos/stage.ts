import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketShardEvents } from '@discordjs/ws';
import { GatewayDispatchEvents } from 'discord.js';
import { pulses } from '../../src/db/schema/index.js';
import { Blocked, type Message, type Sent } from '../../src/playground/stand-in/index.js';
import { World } from '../support/world.js';
import { type Chance, chanceFrom } from './chance.js';
import { watchFightBoards } from './fight-boards.js';
import { watchChannels } from './noticeboard.js';
import { type Deed, Person } from './person.js';
import { installWitness } from './witness.js';

const PLAYERS_A_SERVER = 12;
const PATIENCE_MS = 60_000;

/** The bot, its players and the means to act on them, with count kept of every event so that no wait is a guess. */
export class Stage {
  readonly problems: string[] = [];
  readonly counts: Record<string, number> = {};
  readonly chance: Chance;
  readonly world: World;
  people: Person[] = [];
  messagesIn: (channel: object) => Message[];
  fightBoards: ReturnType<typeof watchFightBoards>;
  #unheard = 0;
  #awaited: Sent[] = [];

  constructor(seed: number) {
    let seeds = 0;
    this.chance = chanceFrom(seed);
    this.world = new World({ newSeed: () => hash('sha256', `${seed} ${++seeds}`) });
  }

  get standIn() {
    return this.world.discord.standIn;
  }

  async start(players: number) {
    await this.world.start();
    await installWitness(this.world.db);
    this.#listen();
    this.messagesIn = watchChannels(this.standIn);
    this.fightBoards = watchFightBoards(this.standIn);
    const servers = Math.ceil(players / PLAYERS_A_SERVER);
    this.people = Array.from({ length: players }, (_, index) => {
      const server = (offset: number) => ({ guild: `Server ${(index + offset) % servers}`, manager: index % 5 < 2 });
      const places = [server(0), server(1), { ...server(0), thread: 'aside' }, { dm: true }];
      return new Person(
        places.map((place) => this.standIn.actor(`Player${index}`, place)),
        this.chance,
      );
    });
  }

  problemsSoFar(): string[] {
    for (const line of this.world.errors.splice(0)) this.problems.push(`An error was logged: ${JSON.stringify(line)}`);
    for (const it of this.standIn.violations.splice(0)) this.problems.push(`Discord refused: ${JSON.stringify(it)}`);
    return this.problems;
  }

  count(what: string) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** `undefined` when Discord's own client would not have sent it. */
  send(deed: Deed): Sent | undefined {
    try {
      const sent = deed();
      this.#unheard++;
      this.#awaited.push(sent);
      this.count('interactions');
      return sent;
    } catch (error) {
      if (error instanceof Blocked) return undefined;
      throw error;
    }
  }

  redeliver(sent: Sent) {
    this.#unheard++;
    this.count('redelivered events');
    sent.redeliver();
  }

  /** Waits until the bot has done all that it will. Only a fault in its own calls excuses a missing answer. */
  async settle() {
    const giveUpAtMs = performance.now() + PATIENCE_MS;
    while (this.#unheard > 0) {
      if (performance.now() > giveUpAtMs) throw new Error(`The bot never heard ${this.#unheard} events`);
      await sleep(1);
    }
    await this.world.bot.idle();
    for (const { exchange } of this.#awaited.splice(0)) {
      if (exchange.outcome === 'answered') continue;
      if (exchange.isDisturbed) this.count('answers lost to a fault');
      else this.problems.push(`No answer to ${exchange.command ?? 'a control'} from ${exchange.user.name}`);
    }
  }

  async restart(downForMs: number) {
    await this.world.restart({ downForMs });
    this.#listen();
  }

  /** Time passes with the bot up. What falls due is left to race with the next moves. */
  async jump(ms: number) {
    this.world.nowMs += ms;
    await this.world.db.update(pulses).set({ at: new Date(this.world.nowMs) });
  }

  #listen() {
    this.world.bot.link.gateway.on(WebSocketShardEvents.Dispatch, ({ data }) => {
      if (data.t === GatewayDispatchEvents.InteractionCreate) this.#unheard--;
    });
  }
}
