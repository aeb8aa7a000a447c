import { loadCatalog } from '../../src/content/load.js';
import { openDatabase } from '../../src/db/connect.js';
import { CHORES } from '../../src/discord/chores.js';
import { HOUR_MS } from '../../src/engine/days.js';
import { settleCalls, takeDueCalls } from '../../src/game/calls/outbox.js';
import { takePulse } from '../../src/game/clock/pulse.js';
import { createGame } from '../../src/game/create-game.js';
import { makeMove } from '../../src/game/fights/moves.js';
import type { Game } from '../../src/game/game.js';
import { count, type Table, within } from '../balance/section.js';
import { median } from './load.js';
import type { Server } from './server.js';
import { callerOf, duellistId, FIRST_COPY, seedSlowDuels } from './slow-seed.js';

const SMALL = 1000;
const LARGE = 100_000;
const WARM_UP = 20;
const SAMPLES = 100;
const DUE_A_SWEEP = 3;
/** No duel is used twice, but by the two picks of one round. */
const USED_A_TURN = DUE_A_SWEEP + 1;
const TARGET_RATIO = 1.5;
const SHARDS = { ids: [0], count: 1 };

type Filled = Awaited<ReturnType<typeof filledGame>>;

async function filledGame(server: Server, duels: number) {
  const { url, sql } = await server.createDatabase();
  const database = await openDatabase({ url });
  const clock = { nowMs: Date.now() };
  const game = createGame(database.db, loadCatalog(), () => clock.nowMs);
  await seedSlowDuels(game, sql, duels);
  const gap = Math.floor(duels / (WARM_UP + SAMPLES));
  const idsAt = (turn: number) => Array.from({ length: USED_A_TURN }, (_, at) => FIRST_COPY + turn * gap + at);
  return { game, sql, clock, idsAt, close: () => Promise.all([database.close(), sql.end()]) };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** All that the bot's sweep asks of the database. */
async function sweep(game: Game): Promise<void> {
  await takePulse(game, SHARDS);
  for (const chore of CHORES) while (await chore(game, SHARDS, game.now()));
  await settleCalls(game, await takeDueCalls(game, SHARDS));
}

function pick({ game, idsAt }: Filled, turn: number, side: number): Promise<number> {
  const [matchId = 0] = idsAt(turn);
  return timed(async () => {
    const { match } = await makeMove(game, callerOf(duellistId(matchId, side)), { matchId }, { kind: 'defend' });
    if (match.turn !== 1 + side) throw new Error(`A pick left duel ${matchId} at turn ${match.turn}.`);
  });
}

const ACTS: Record<string, (filled: Filled, turn: number) => Promise<number>> = {
  'The first pick of a round': (filled, turn) => pick(filled, turn, 0),
  'The pick that resolves it': (filled, turn) => pick(filled, turn, 1),
  'A sweep with nothing due': ({ game }) => timed(() => sweep(game)),
  async [`A sweep with ${DUE_A_SWEEP} clocks run out, and their calls`]({ game, sql, idsAt }, turn) {
    await sql`update matches set deadline = to_timestamp(${game.now() / 1000}) where id in ${sql(idsAt(turn).slice(1))}`;
    return timed(() => sweep(game));
  },
};

export async function slowDuels(server: Server, size: number): Promise<Table[]> {
  const sizes = [SMALL, Math.max(SMALL, Math.round(LARGE * size))];
  const games = await Promise.all(sizes.map((duels) => filledGame(server, duels)));
  const ms = (value: number) => `${value.toFixed(2)} ms`;
  const rows = [];
  for (const [name, act] of Object.entries(ACTS)) {
    const times = games.map((): number[] => []);
    for (let turn = 0; turn < WARM_UP + SAMPLES; turn++) {
      for (const [index, filled] of games.entries()) times[index]?.push(await act(filled, turn));
    }
    const [small = 0, large = 0] = times.map((all) => median(all.slice(WARM_UP)));
    rows.push([name, ms(small), ms(large), within(large / small, 0, TARGET_RATIO, (large / small).toFixed(2))]);
  }
  for (const [name, downMs] of Object.entries({ '30 seconds': 30_000, 'an hour': HOUR_MS })) {
    const times = [];
    for (const { game, clock } of games) {
      clock.nowMs += downMs;
      times.push(await timed(() => takePulse(game, SHARDS)));
    }
    rows.push([`Giving back ${name} of downtime, once`, ...times.map((time) => `${count(Math.round(time))} ms`), '']);
  }
  for (const { close } of games) await close();
  return [
    {
      title: 'Many slow duels',
      note:
        'Two games, each on its own database, are called directly and in turn, with no Discord. Every duel is a copy of ' +
        'one that has just begun, with two players and their calls, and its deadline within the next day. Figures with ' +
        `a ratio are medians of ${SAMPLES}; its target is at most ${TARGET_RATIO}.`,
      columns: ['Measure', ...sizes.map((duels) => `${count(duels)} open`), 'Ratio'],
      rows,
    },
  ];
}
