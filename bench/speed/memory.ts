import { count, type Table, within } from '../balance/section.js';
import { type Bot, startDicehold } from './bots.js';
import { atRate, flatOut, median } from './load.js';
import { actorsOf, createCharacters, MIXED_LOCALES, mixedPlayer, type Player } from './players.js';
import type { Server } from './server.js';

/** What fits a host of 512 MB. */
export const MAX_MEGABYTES = 450;
const PLAYERS = 32;
const STRETCH = 10_000;
/** Growth is counted from the end of the fifth stretch, when the process has warmed up, to the end of the last. */
const WARM_STRETCHES = 5;
const STRETCHES = 15;
/** A crowded bot sheds pictures, so each stretch begins gently enough for them to be drawn. */
const GENTLE = { perSecond: 150, share: 0.02 };
const SAMPLED_SHARE = 0.2;
const SAMPLE_MS = 50;
const MAX_GROWTH = 1.1;

/** The resident size is the median over the stretch's last part. */
async function playStretch(bot: Bot, players: Player[], length: number) {
  const play = (share: number) => flatOut(players, (sent) => sent < share * length);
  const gentle = await atRate(players, GENTLE.perSecond, GENTLE.share * length);
  const early = await play(1 - SAMPLED_SHARE - GENTLE.share);
  const samples = [bot.usage()];
  const sampler = setInterval(() => samples.push(bot.usage()), SAMPLE_MS);
  const late = await play(SAMPLED_SHARE);
  clearInterval(sampler);
  return {
    megabytes: median((await Promise.all(samples)).map(({ residentBytes }) => residentBytes / 1e6)),
    pictures: [...gentle, ...early, ...late].filter(({ hasPicture }) => hasPicture).length,
  };
}

export async function memory(server: Server, size: number): Promise<Table[]> {
  const bot = await startDicehold(server);
  const actors = actorsOf(bot, PLAYERS, MIXED_LOCALES);
  await createCharacters(actors);
  const players = actors.map(mixedPlayer);
  const length = Math.ceil(STRETCH * size);
  const readings: number[] = [];
  let pictures = 0;
  while (readings.length < STRETCHES) {
    const stretch = await playStretch(bot, players, length);
    readings.push(stretch.megabytes);
    pictures += stretch.pictures;
  }
  const peak = (await bot.usage()).peakBytes / 1e6;
  await bot.stop();

  const [warm = 0, last = 0] = [readings[WARM_STRETCHES - 1], readings.at(-1)];
  const show = (megabytes: number) => `${Math.round(megabytes)} MB`;
  return [
    {
      title: 'Memory on PostgreSQL',
      note:
        `The resident size of the bot's process under load, with no forced collection. ${PLAYERS} players play flat out, ` +
        `with gentle spells in which pictures are drawn: ${count(pictures)} were sent. Every ${count(length)} ` +
        `interactions it read ${readings.map(Math.round).join(', ')} MB.`,
      columns: ['Measure', 'Dicehold', 'Target'],
      rows: [
        [`At ${count(WARM_STRETCHES * length)} interactions`, show(warm), ''],
        [`At ${count(STRETCHES * length)}`, show(last), ''],
        ['Growth', within(last / warm, 0, MAX_GROWTH, (last / warm).toFixed(2)), `at most ${MAX_GROWTH}`],
        ['Peak memory', within(peak, 0, MAX_MEGABYTES, show(peak)), `under ${MAX_MEGABYTES} MB`],
      ],
    },
  ];
}
