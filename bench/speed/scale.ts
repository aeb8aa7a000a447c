import { setTimeout } from 'node:timers/promises';
import type { Actor } from '../../src/playground/stand-in/index.js';
import { count, type Table, within } from '../balance/section.js';
import { startDicehold } from './bots.js';
import { median } from './load.js';
import { adventurer, type Player, played } from './players.js';
import { SEEDED, seed } from './seed.js';
import type { Server } from './server.js';

const SMALL = 10_000;
const LARGE = 1_000_000;
const PLAYERS = 100;
const SERVERS = 50;
const WARM_UP = 100;
const SAMPLES = 300;
const TARGET_RATIO = 1.5;
const LARGE_SERVER = 'Large server';
/** PostgreSQL publishes an idle connection's counters within this time. */
const STATISTICS_DELAY_MS = 11_000;

interface Member {
  home: Actor;
  inLargeServer: Actor;
  fighter: Player;
}

const command = (line: string) => (member: Member) => played('start', member.home.run(line));
const largeBoard = (member: Member) => played('start', member.inLargeServer.run('/leaderboard board:level'));
const ACTS = {
  'A move': (member: Member) => member.fighter.next(),
  '`/status`': command('/status'),
  '`/leaderboard`': command('/leaderboard'),
  '`/leaderboard board:level`': command('/leaderboard board:level'),
  'The same in the large server': largeBoard,
};

async function seededGame(server: Server, characters: number) {
  const bot = await startDicehold(server);
  const { actor, world } = bot.standIn;
  const servers = Array.from({ length: SERVERS }, (_, index) => `Realm ${index}`);
  await bot.turnPicturesOff([...servers, LARGE_SERVER]);
  const members = Array.from({ length: PLAYERS }, (_, index): Member => {
    const home = actor(`Member ${index}`, { guild: servers[Math.floor((index * SERVERS) / PLAYERS)] });
    return { home, inLargeServer: actor(home.user.name, { guild: LARGE_SERVER }), fighter: adventurer(home) };
  });
  await seed(bot, characters, {
    playerIds: members.map(({ home }) => home.user.id),
    serverIds: servers.map((name) => world.guild(name).id),
    largeServerId: world.guild(LARGE_SERVER).id,
  });
  /** Rows read by scanning whole tables, of those that grow with the game. */
  async function scannedRows(): Promise<number> {
    const [row] = await bot.sql`select sum(seq_tup_read) as rows from pg_stat_user_tables where n_live_tup > 20000`;
    return Number(row?.rows);
  }
  async function time(act: (member: Member) => ReturnType<Player['next']>, turn: number) {
    const startedAt = performance.now();
    const { kind } = await act(members[turn % PLAYERS] as Member);
    if (kind === 'refusal' || kind === 'unanswered') throw new Error(`A seeded player's interaction ended as ${kind}.`);
    return { kind, tookMs: performance.now() - startedAt };
  }
  const [size] = await bot.sql`select pg_database_size(current_database()) as bytes`;
  return { bot, time, scannedRows, megabytes: Math.round(Number(size?.bytes) / 1e6) };
}

export async function scale(server: Server, size: number): Promise<Table[]> {
  const sizes = [SMALL, SMALL * Math.ceil((LARGE * size) / SMALL)];
  const games = await Promise.all(sizes.map((characters) => seededGame(server, characters)));
  const scannedBefore = (await games.at(-1)?.scannedRows()) ?? 0;
  const ms = (value: number) => `${value.toFixed(2)} ms`;
  const row = (name: string, [small = 0, large = 0]: number[]) => {
    const ratio = (large / small).toFixed(2);
    return [name, ms(small), ms(large), within(large / small, 0, TARGET_RATIO, ratio)];
  };

  const rows = [];
  for (const [name, act] of Object.entries(ACTS)) {
    const times = games.map((): number[] => []);
    for (let turn = 0; turn < WARM_UP + SAMPLES; turn++) {
      for (const [index, game] of games.entries()) {
        const { kind, tookMs } = await game.time(act, turn);
        if (turn >= WARM_UP && (act !== ACTS['A move'] || kind === 'move')) times[index]?.push(tookMs);
      }
    }
    rows.push(row(name, times.map(median)));
  }
  await setTimeout(STATISTICS_DELAY_MS);
  const scanned = ((await games.at(-1)?.scannedRows()) ?? 0) - scannedBefore;
  rows.push(['Rows read by scanning a large table', '', count(scanned), '']);
  rows.push(['Size of the database', ...games.map(({ megabytes }) => `${count(megabytes)} MB`), '']);
  for (const { bot } of games) await bot.stop();
  return [
    {
      title: 'A large game',
      note:
        `Two bots, each on its own database, answer one interaction at a time in turn, from ${PLAYERS} players spread ` +
        `through the tables. Figures are medians of ${count(SAMPLES)}, with pictures off so that they hide nothing. ` +
        `${SEEDED} The target is a ratio of at most ${TARGET_RATIO}.`,
      columns: ['Measure', ...sizes.map((characters) => `${count(characters)} characters`), 'Ratio'],
      rows,
    },
  ];
}
