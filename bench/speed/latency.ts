import { count, percent, type Table, within } from '../balance/section.js';
import { startDicehold } from './bots.js';
import { atRate, flatOut, quantile } from './load.js';
import { actorsOf, createCharacters, MIX, MIXED_LOCALES, mixedPlayer } from './players.js';
import type { Server } from './server.js';

const PLAYERS = 500;
const PER_SECOND = 100;
/** Enough for the players to be spread over the stages of their matches. */
const WARM_UP = 5000;
const WARM_UP_GROUP = 25;
const MEASURED = 3000;
const TARGET_P99_MS = 100;
const TARGET_PICTURES_PERCENT = 95;
const DISCORD_LIMIT_MS = 3000;

export async function latency(server: Server, size: number): Promise<Table[]> {
  const bot = await startDicehold(server);
  const actors = actorsOf(bot, PLAYERS, MIXED_LOCALES);
  await createCharacters(actors);
  const players = actors.map(mixedPlayer);
  for (let first = 0; first < PLAYERS; first += WARM_UP_GROUP)
    await flatOut(
      players.slice(first, first + WARM_UP_GROUP),
      (sent) => sent < (WARM_UP * size * WARM_UP_GROUP) / PLAYERS,
    );
  await atRate(players, PER_SECOND, 2 * PER_SECOND);

  const before = { botMs: (await bot.usage()).cpuMs, databaseMs: server.cpuMs() };
  const results = await atRate(players, PER_SECOND, MEASURED * size);
  const botMs = (await bot.usage()).cpuMs - before.botMs;
  const databaseMs = server.cpuMs() - before.databaseMs;
  await bot.stop();

  const times = results.map(({ tookMs }) => tookMs);
  const [p50 = 0, p99 = 0, longest = 0] = [0.5, 0.99, 1].map((share) => quantile(times, share));
  const ms = (value: number) => `${value.toFixed(1)} ms`;
  const failed = results.filter(({ kind }) => kind === 'refusal' || kind === 'unanswered').length;
  const wanted = results.filter(({ wantsPicture }) => wantsPicture);
  const delivered = (100 * wanted.filter(({ hasPicture }) => hasPicture).length) / wanted.length;
  return [
    {
      title: 'Time to an answer',
      note:
        `${count(results.length)} interactions from ${PLAYERS} players arrive at random moments, ${PER_SECOND} a second, with ` +
        `pictures on. ${MIX} Each is timed from when it was due until the stand-in has the answer.`,
      columns: ['Measure', 'Dicehold', 'Target'],
      rows: [
        ['Median', ms(p50), ''],
        ['99th percentile', within(p99, 0, TARGET_P99_MS, ms(p99)), `under ${TARGET_P99_MS} ms`],
        ['Longest', within(longest, 0, DISCORD_LIMIT_MS, ms(longest)), 'under 3 s'],
        ['Refused or unanswered', within(failed, 0, 0, count(failed)), '0'],
        [
          'Pictures delivered',
          within(delivered, TARGET_PICTURES_PERCENT, 100, `${percent(delivered)} of ${count(wanted.length)}`),
          `at least ${TARGET_PICTURES_PERCENT}%`,
        ],
        ['CPU time an interaction: bot', `${(botMs / results.length).toFixed(2)} ms`, ''],
        ['CPU time an interaction: PostgreSQL', `${(databaseMs / results.length).toFixed(2)} ms`, ''],
      ],
    },
  ];
}
