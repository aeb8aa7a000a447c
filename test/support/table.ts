/**
 * For handler unit tests: the real engine and an in-memory database, and no Discord.
 *
 *   const table = useTable();                            // at the top of the file
 *   const ann = await table.hero('warrior');             // a new member with a character; see member.ts
 *   const bob = table.newcomer({ manager: true });       // a new member with none
 *   await table.grant(ann, { level: 5, gold: 100, items: ['health-potion'] });
 *   const redrawn = await table.passTime(61_000);        // runs the sweep's chores, and gives the boards they change
 *   const [call] = await table.sendCalls();              // the messages that call players
 *
 * Each test has a server of its own.
 */
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { create } from '../../commands/create.js';
import { loadCatalog } from '../../src/content/load.js';
import { CHORES } from '../../src/discord/chores.js';
import { bundleScreen, gatherCalls } from '../../src/discord/gather-calls.js';
import { settleCalls, takeDueCalls } from '../../src/game/calls/outbox.js';
import { createGame } from '../../src/game/create-game.js';
import { Answer } from './answer.js';
import { borrowTestDatabase } from './database.js';
import { Member, type Standing } from './member.js';
import { seedsNamed } from './seeds.js';
import { Setting } from './setting.js';

const baseGame = loadCatalog();

export class Table extends Setting {
  guildId = '';
  /** The names of the controls that have been pressed, such as `shop:buy`. */
  readonly pressed = new Set<string>();
  #ids = 0;

  readonly newId = () => String(10n ** 17n + BigInt(++this.#ids));

  newcomer(standing: Standing = {}): Member {
    return new Member(this, { id: this.newId(), name: `Player${this.#ids}`, guildId: this.guildId, ...standing });
  }

  /** `creation` is a class, or the options of `/create`. */
  async hero(creation: string | object = 'warrior', standing?: Standing): Promise<Member> {
    const member = this.newcomer(standing);
    const options = typeof creation === 'string' ? { class: creation } : creation;
    const made = await member.run(create, { class: 'warrior', name: `Hero${this.#ids}`, ...options });
    if (made.refusal) throw new Error(made.text);
    return member;
  }

  async passTime(ms: number): Promise<Answer[]> {
    this.nowMs += ms;
    const redrawn = [];
    for (const chore of CHORES) {
      for (;;) {
        const broadcasts = await chore(this.game, { ids: [0], count: 1 }, this.nowMs);
        if (!broadcasts) break;
        redrawn.push(...broadcasts.map(({ screen }) => new Answer({ kind: 'post', screen }, this.newId())));
      }
    }
    return redrawn;
  }

  /** The calls that are due, as the sweep would send them, each with where it goes in `to`. */
  async sendCalls(): Promise<Answer[]> {
    const due = await takeDueCalls(this.game, { ids: [0], count: 1 });
    await settleCalls(this.game, due);
    const sent = (bundle) => new Answer({ kind: 'post', screen: bundleScreen(bundle) }, this.newId());
    return gatherCalls(due)
      .flat()
      .map((bundle) => Object.assign(sent(bundle), { to: bundle[0].to }));
  }
}

export function useTable({ packsDir }: { packsDir?: string } = {}): Table {
  const table = new Table();
  beforeAll(async () => {
    table.database = await borrowTestDatabase();
    table.game = createGame(table.db, packsDir ? loadCatalog(packsDir) : baseGame, table.now, table.newSeed);
  });
  beforeEach(({ task }) => {
    table.seeds = seedsNamed(task.name);
    table.guildId = table.newId();
  });
  afterAll(() => table.database.close());
  return table;
}
