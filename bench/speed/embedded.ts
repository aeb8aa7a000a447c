import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { count, type Table, within } from '../balance/section.js';
import { startEmbedded } from './bots.js';
import { atRate } from './load.js';
import { MAX_MEGABYTES } from './memory.js';
import { actorsOf, createCharacters, MIXED_LOCALES, mixedPlayer } from './players.js';
import type { Server } from './server.js';

const PLAYERS = 32;
const PER_SECOND = 100;
const INTERACTIONS = 1500;
const MAX_WAITS_FOR_BACKUP = 120;

function bytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return files.reduce((bytes, file) => bytes + (statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0), 0);
}

/** What an operator gets by setting nothing but the token. */
export async function embedded(_server: Server, size: number): Promise<Table[]> {
  const bot = await startEmbedded();
  const backups = join(bot.cwd, 'data', 'backups');
  const actors = actorsOf(bot, PLAYERS, MIXED_LOCALES);
  await createCharacters(actors);
  const players = actors.map(mixedPlayer);
  const results = await atRate(players, PER_SECOND, Math.ceil(INTERACTIONS * size));
  async function playUntilBackedUp(): Promise<string> {
    for (let waits = 0; waits < MAX_WAITS_FOR_BACKUP; waits++) {
      const backup = existsSync(backups) && readdirSync(backups).find((file) => file.endsWith('.gz'));
      if (backup) return join(backups, backup);
      results.push(...(await atRate(players, PER_SECOND, PER_SECOND)));
    }
    throw new Error('No daily backup was written.');
  }
  const first = await playUntilBackedUp();
  const playing = await bot.usage();
  rmSync(first);
  await playUntilBackedUp();
  const { peakBytes } = await bot.usage();
  const logBytes = bytesIn(join(bot.cwd, 'data', 'database', 'pg_wal'));
  await bot.stop();

  const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
  const failed = results.filter(({ kind }) => kind === 'refusal' || kind === 'unanswered').length;
  return [
    {
      title: 'The embedded database',
      note:
        `From an empty folder, ${PLAYERS} players play ${count(results.length)} interactions at ${PER_SECOND} a second, ` +
        `and get ${count(results.filter(({ hasPicture }) => hasPicture).length)} pictures. The upkeep's hour is cut to ` +
        'seconds, and the daily backup is written twice: at the start, and in the thick of play.',
      columns: ['Measure', 'Dicehold', 'Target'],
      rows: [
        ['Memory in play', megabytes(playing.residentBytes), ''],
        ['Peak memory', within(peakBytes / 1e6, 0, MAX_MEGABYTES, megabytes(peakBytes)), `under ${MAX_MEGABYTES} MB`],
        ["The database's log", megabytes(logBytes), ''],
        ['Refused or unanswered', within(failed, 0, 0, count(failed)), '0'],
      ],
    },
  ];
}
