import { count, percent, type Table, within } from '../balance/section.js';
import { startDicehold } from './bots.js';
import { atRate, flatOut, quantile } from './load.js';
import { actorsOf, createCharacters, MIX, mixedPlayer } from './players.js';
import type { Server } from './server.js';

const PLAYERS = 500;
const PER_SECOND = 200;
/** Enough for the players to be spread over the stages of their matches. */
const WARM_UP = 8000;
const WARM_UP_GROUP = 25;
const MEASURED = 6000;
const TARGET_P99_MS = 100;
const DISCORD_LIMIT_MS = 3000;

export async function latency(server: Server): Promise<Table[]> {
  const bot = await startDicehold(server);
  const actors = actorsOf(bot, PLAYERS);
  await createCharacters(actors);
  const players = actors.map(mixedPlayer);
  for (let first = 0; first < PLAYERS; first += WARM_UP_GROUP)
    await flatOut(players.slice(first, first + WARM_UP_GROUP), (sent) => sent < (WARM_UP * WARM_UP_GROUP) / PLAYERS);
  await atRate(players, PER_SECOND, 2 * PER_SECOND);

  const before = { botMs: (await bot.usage()).cpuMs, databaseMs: server.cpuMs() };
  const results = await atRate(players, PER_SECOND, MEASURED);
  const botMs = (await bot.usage()).cpuMs - before.botMs;
  const databaseMs = server.cpuMs() - before.databaseMs;
  await bot.stop();

  const times = results.map(({ tookMs }) => tookMs);
  const [p50 = 0, p99 = 0, longest = 0] = [0.5, 0.99, 1].map((share) => quantile(times, share));
  const ms = (value: number) => `${value.toFixed(1)} ms`;
  const failed = results.filter(({ kind }) => kind === 'refusal' || kind === 'unanswered').length;
  const wanted = results.filter(({ wantsPicture }) => wantsPicture);
  const shed = wanted.filter(({ hasPicture }) => !hasPicture).length;
  return [
    {
      title: 'Time to an answer',
      note:
        `${count(MEASURED)} interactions from ${PLAYERS} players arrive at random moments, ${PER_SECOND} a second, with ` +
        `pictures on. ${MIX} Each is timed from when it was due until the stand-in has the answer.`,
      columns: ['Measure', 'Dicehold', 'Target'],
      rows: [
        ['Median', ms(p50), ''],
        ['99th percentile', within(p99, 0, TARGET_P99_MS, ms(p99)), `under ${TARGET_P99_MS} ms`],
        ['Longest', within(longest, 0, DISCORD_LIMIT_MS, ms(longest)), 'under 3 s'],
        ['Refused or unanswered', within(failed, 0, 0, count(failed)), '0'],
        ['Pictures shed', `${count(shed)} of ${count(wanted.length)} (${percent((100 * shed) / wanted.length)})`, ''],
        ['CPU time an interaction: bot', `${(botMs / MEASURED).toFixed(2)} ms`, ''],
        ['CPU time an interaction: PostgreSQL', `${(databaseMs / MEASURED).toFixed(2)} ms`, ''],
      ],
    },
  ];
}
