import { count, type Table, within } from '../balance/section.js';
import { type Bot, type Dicehold, startDicehold } from './bots.js';
import { flatOut, forSeconds, median, sum } from './load.js';
import { actorsOf, adventurer, createCharacters, type Played, type Player } from './players.js';
import { builtRelease, RELEASE } from './release.js';
import type { Server } from './server.js';

const PLAYERS = 32;
/** V8 is still compiling at first, in both bots alike. */
const WARM_UP = 8000;
const TURNS = 9;
const TURN_S = 2;
const TARGET_SHARE = 0.75;

type Run = Awaited<ReturnType<typeof measure>>;

async function measure(server: Server, bot: Bot, players: Player[], goesOn: (sent: number) => boolean) {
  const read = async () => ({
    botMs: (await bot.usage()).cpuMs,
    databaseMs: server.cpuMs(),
    standInMs: sum(Object.values(process.cpuUsage())) / 1000,
    calls: bot.standIn.traffic.total,
  });
  const before = await read();
  const startedAt = performance.now();
  const results = await flatOut(players, goesOn);
  const tookS = (performance.now() - startedAt) / 1000;
  await bot.settle();
  const after = await read();
  const counted = (wanted: Played['kind']) => results.filter(({ kind }) => kind === wanted).length;
  return {
    interactions: results.length,
    moves: counted('move'),
    starts: counted('start'),
    pictures: results.filter(({ hasPicture }) => hasPicture).length,
    perSecond: counted('move') / tookS,
    botMs: after.botMs - before.botMs,
    databaseMs: after.databaseMs - before.databaseMs,
    standInMs: after.standInMs - before.standInMs,
    calls: after.calls - before.calls,
  };
}

const total = (runs: Run[], field: keyof Run) => sum(runs.map((run) => run[field]));

/** In a lone fight every move, and nothing else, raises the match's version. */
async function checkStored({ sql }: Dicehold, runs: Run[]): Promise<void> {
  const [stored] = await sql`
    select count(*)::int as starts, sum(version)::int as moves, (select count(*)::int from receipts) as receipts
    from matches`;
  const [moves, starts] = [total(runs, 'moves'), total(runs, 'starts')];
  const expected = { starts, moves, receipts: PLAYERS + starts + moves };
  if (JSON.stringify(stored) === JSON.stringify(expected) && moves + starts === total(runs, 'interactions')) return;
  const sent = total(runs, 'interactions');
  throw new Error(`${sent} were sent and ${JSON.stringify(expected)} counted, but ${JSON.stringify(stored)} stored.`);
}

async function warmedUp(server: Server, size: number, checkout?: string) {
  const bot = await startDicehold(server, checkout);
  const actors = actorsOf(bot, PLAYERS);
  await createCharacters(actors);
  const fighters = actors.map((actor) => adventurer(actor));
  const warmUp = await measure(server, bot, fighters, (sent) => sent < WARM_UP * size);
  const runs: Run[] = [];
  return {
    runs,
    takeTurn: async () => runs.push(await measure(server, bot, fighters, forSeconds(TURN_S * size))),
    finish: () => checkStored(bot, [warmUp, ...runs]).finally(bot.stop),
  };
}

export async function throughput(server: Server, size: number): Promise<Table[]> {
  const [release, ours] = [await warmedUp(server, size, builtRelease()), await warmedUp(server, size)];
  for (let turn = 0; turn < TURNS; turn++) for (const bot of [release, ours]) await bot.takeTurn();
  await Promise.all([release.finish(), ours.finish()]);
  const [releaseRuns, ourRuns] = [release.runs, ours.runs];

  const spread = (values: number[], show: (value: number) => string) =>
    `${show(median(values))} (${show(Math.min(...values))} to ${show(Math.max(...values))})`;
  const row = (name: string, cell: (runs: Run[]) => string) => [name, cell(releaseRuns), cell(ourRuns), ''];
  const cpuRow = (name: string, field: keyof Run) =>
    row(`CPU time a move: ${name}`, (runs) => `${(total(runs, field) / total(runs, 'moves')).toFixed(2)} ms`);
  const shares = ourRuns.map((run, index) => run.perSecond / (releaseRuns[index]?.perSecond ?? Number.NaN));
  const share = spread(shares, (value) => value.toFixed(3));
  const calls = total(ourRuns, 'calls') / total(ourRuns, 'interactions');
  const [moves, starts] = [total(ourRuns, 'moves'), total(ourRuns, 'starts')];
  return [
    {
      title: 'Moves a second',
      note:
        `${PLAYERS} players press as soon as they are answered. After ${count(WARM_UP * size)} interactions to warm up, the bots take ` +
        `${TURNS} turns of ${TURN_S * size} s each; figures are medians, with the range. Dicehold played ${count(moves)} ` +
        `moves, all found in the database afterwards. It also started ${count(starts)} fights, which cost time but ` +
        `are not counted, and drew ${count(total(ourRuns, 'pictures'))} of their pictures.`,
      columns: ['Measure', `Release ${RELEASE}`, 'Dicehold', 'Target'],
      rows: [
        row('Moves a second', (runs) =>
          spread(
            runs.map(({ perSecond }) => Math.round(perSecond)),
            count,
          ),
        ),
        [
          "Share of the release's",
          '',
          within(median(shares), TARGET_SHARE, Infinity, share),
          `at least ${TARGET_SHARE}`,
        ],
        ['Calls to Discord an interaction', '', within(calls, 1, 1, calls.toFixed(3)), '1'],
        cpuRow('bot', 'botMs'),
        cpuRow('PostgreSQL', 'databaseMs'),
        cpuRow('stand-in', 'standInMs'),
      ],
    },
  ];
}
