import { count, type Table, within } from '../balance/section.js';
import { type Bot, startBareBot, startDicehold } from './bots.js';
import { atRate, flatOut, median } from './load.js';
import { actorsOf, createCharacters, mixedPlayer, type Player, presser, serverNames } from './players.js';
import type { Server } from './server.js';

const PLAYERS = 32;
const STRETCH = 10_000;
const STRETCHES = 10;
/** A busy bot sheds pictures, so each stretch begins gently enough for them to be drawn. */
const GENTLE = { perSecond: 200, total: 200 };
const SAMPLE_MS = 50;
const TARGET_RATIO = 2;
const FLAT_RATIO = 1.1;

interface Footprint {
  /** The median over the last fifth of each stretch. */
  megabytes: number[];
  pictures: number;
}

async function footprintOf(bot: Bot, players: Player[], stretches = STRETCHES): Promise<Footprint> {
  const footprint: Footprint = { megabytes: [], pictures: 0 };
  const play = (total: number) => flatOut(players, (sent) => sent < total);
  for (let stretch = 0; stretch < stretches; stretch++) {
    const gentle = await atRate(players, GENTLE.perSecond, GENTLE.total);
    const early = await play(0.8 * STRETCH - GENTLE.total);
    const samples = [bot.usage()];
    const sampler = setInterval(() => samples.push(bot.usage()), SAMPLE_MS);
    const late = await play(0.2 * STRETCH);
    clearInterval(sampler);
    footprint.megabytes.push(median((await Promise.all(samples)).map(({ residentBytes }) => residentBytes / 1e6)));
    footprint.pictures += [...gentle, ...early, ...late].filter(({ hasPicture }) => hasPicture).length;
  }
  await bot.stop();
  return footprint;
}

async function ourFootprint(server: Server, hasPictures: boolean): Promise<Footprint> {
  const bot = await startDicehold(server);
  if (!hasPictures) await bot.turnPicturesOff(serverNames(PLAYERS));
  const actors = actorsOf(bot, PLAYERS);
  await createCharacters(actors);
  return footprintOf(bot, actors.map(mixedPlayer), hasPictures ? STRETCHES : 1);
}

export async function memory(server: Server): Promise<Table[]> {
  const bareBot = await startBareBot();
  const bare = await footprintOf(bareBot, await Promise.all(actorsOf(bareBot, PLAYERS).map(presser)));
  const [on, off] = [await ourFootprint(server, true), await ourFootprint(server, false)];
  const row = (name: string, { megabytes }: Footprint) => {
    const [first = 0, last = 0] = [megabytes[0], megabytes.at(-1)];
    const growth = last / first;
    const ratio = Math.max(...megabytes) / Math.max(...bare.megabytes);
    const sizes = [first, megabytes[STRETCHES / 2 - 1] ?? 0, last, Math.max(...megabytes)];
    const judged =
      megabytes === bare.megabytes
        ? [growth.toFixed(2), '']
        : [within(growth, 0, FLAT_RATIO, growth.toFixed(2)), within(ratio, 0, TARGET_RATIO, ratio.toFixed(2))];
    return [name, ...sizes.map((size) => `${Math.round(size)} MB`), ...judged];
  };
  return [
    {
      title: 'Memory',
      note:
        `The resident size of the bot's process under load, with no forced collection, read every ${count(STRETCH)} ` +
        `interactions. ${PLAYERS} players play the same mix flat out, but the first ${GENTLE.total} of every ` +
        `${count(STRETCH)} come at ${GENTLE.perSecond} a second so that pictures get drawn: ${count(on.pictures)} were sent. ` +
        `The targets are growth of at most ${FLAT_RATIO} and a highest reading at most ${TARGET_RATIO} times the bare bot's.`,
      columns: ['Bot', 'At 10,000', 'At 50,000', 'At 100,000', 'Highest', 'Growth', 'Against the bare bot'],
      rows: [
        row('Bare', bare),
        row('Dicehold', on),
        ['Dicehold, pictures off', `${Math.round(off.megabytes[0] ?? 0)} MB`, '', '', '', '', ''],
      ],
    },
  ];
}
