import { count, type Table, within } from '../balance/section.js';
import { type Bot, type Dicehold, startBareBot, startDicehold } from './bots.js';
import { flatOut, forSeconds, median, sum } from './load.js';
import { actorsOf, adventurer, createCharacters, type Played, type Player, presser } from './players.js';
import type { Server } from './server.js';

const PLAYERS = 32;
/** V8 is still compiling the game for about this many interactions. */
const WARM_UP = 40_000;
const REPEATS = 15;
const REPEAT_S = 2;
const TARGET_SHARE = 0.2;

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

/** In a lone fight every move, and nothing else, raises the match's version and adds a step to its record. */
async function checkStored({ sql }: Dicehold, runs: Run[]): Promise<void> {
  const [stored] = await sql`
    select count(*)::int as starts, sum(version)::int as moves, (select count(*)::int from receipts) as receipts,
      (select count(*)::int from steps where version > 0) as steps from matches`;
  const [moves, starts] = [total(runs, 'moves'), total(runs, 'starts')];
  const expected = { starts, moves, receipts: PLAYERS + starts + moves, steps: moves };
  if (JSON.stringify(stored) === JSON.stringify(expected) && moves + starts === total(runs, 'interactions')) return;
  const sent = total(runs, 'interactions');
  throw new Error(`${sent} were sent and ${JSON.stringify(expected)} counted, but ${JSON.stringify(stored)} stored.`);
}

export async function throughput(server: Server): Promise<Table[]> {
  const [bare, ours] = [await startBareBot(), await startDicehold(server)];
  const pressers = await Promise.all(actorsOf(bare, PLAYERS).map(presser));
  const actors = actorsOf(ours, PLAYERS);
  await createCharacters(actors);
  const fighters = actors.map((actor) => adventurer(actor));

  await measure(server, bare, pressers, (sent) => sent < WARM_UP);
  const warmUp = await measure(server, ours, fighters, (sent) => sent < WARM_UP);
  const [bareRuns, ourRuns]: [Run[], Run[]] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    bareRuns.push(await measure(server, bare, pressers, forSeconds(REPEAT_S)));
    ourRuns.push(await measure(server, ours, fighters, forSeconds(REPEAT_S)));
  }
  await checkStored(ours, [warmUp, ...ourRuns]);
  await Promise.all([bare.stop(), ours.stop()]);

  const spread = (values: number[], show: (value: number) => string) =>
    `${show(median(values))} (${show(Math.min(...values))} to ${show(Math.max(...values))})`;
  const row = (name: string, cell: (runs: Run[]) => string) => [name, cell(bareRuns), cell(ourRuns), ''];
  const cpuRow = (name: string, field: keyof Run) =>
    row(`CPU time a move: ${name}`, (runs) => `${(total(runs, field) / total(runs, 'moves')).toFixed(2)} ms`);
  const shares = ourRuns.map((run, index) => run.perSecond / (bareRuns[index]?.perSecond ?? Number.NaN));
  const share = spread(shares, (value) => value.toFixed(3));
  const calls = total(ourRuns, 'calls') / total(ourRuns, 'interactions');
  const [moves, starts] = [total(ourRuns, 'moves'), total(ourRuns, 'starts')];
  return [
    {
      title: 'Moves a second',
      note:
        `${PLAYERS} players press as soon as they are answered. After ${count(WARM_UP)} interactions to warm up, the bots take ` +
        `${REPEATS} turns of ${REPEAT_S} s each; figures are medians, with the range. Dicehold played ${count(moves)} ` +
        `moves, all found in the database afterwards. It also started ${count(starts)} fights, which cost time but ` +
        `are not counted, and drew ${count(total(ourRuns, 'pictures'))} of their pictures.`,
      columns: ['Measure', 'Bare bot', 'Dicehold', 'Target'],
      rows: [
        row('Moves a second', (runs) =>
          spread(
            runs.map(({ perSecond }) => Math.round(perSecond)),
            count,
          ),
        ),
        ["Share of the bare bot's", '', within(median(shares), TARGET_SHARE, Infinity, share), 'at least 0.2; aim 0.4'],
        ['Calls to Discord an interaction', '', within(calls, 1, 1, calls.toFixed(3)), '1'],
        cpuRow('bot', 'botMs'),
        cpuRow('PostgreSQL', 'databaseMs'),
        cpuRow('stand-in', 'standInMs'),
      ],
    },
  ];
}
