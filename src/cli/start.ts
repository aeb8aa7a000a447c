import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { hasEmbeddedDatabase, openDatabase } from '../db/connect.js';
import { HostError } from '../host/host-error.js';
import { createLog } from '../host/log.js';
import { runService } from '../host/service.js';
import { loadSettings, MISSING_PRIVACY_URL, MISSING_TOKEN, type Settings } from '../host/settings.js';

const HEAP_FLAGS = [
  // On a roomy machine V8 lets garbage pile up to four times what is live before it collects.
  '--heap-growing-percent=50',
  // It mistakes whatever outlives a query for long-lived, and then allocates the like where it is costly to free.
  '--no-allocation-site-pretenuring',
];

/** The embedded database needs the room, and is slower than the extra collections that these cause. */
const SMALL_HEAP_FLAGS = ['--heap-growing-percent=25', '--semi-space-growth-factor=1'];

async function goLive(settings: Settings, token: string): Promise<void> {
  for (const flag of [...HEAP_FLAGS, ...(settings.database.url ? [] : SMALL_HEAP_FLAGS)]) setFlagsFromString(flag);
  // Only after the flags, because loading the game is what first grows the heap.
  const { startBot } = await import('../host/run-bot.js');
  const { addLanguages } = await import('../content/languages/installed.js');
  const { apiUrl, database, shards, packsDir, ratePerSecond, links, metrics } = settings;
  const log = createLog({ level: settings.logLevel, token, databaseUrl: database.url });

  await runService(log, async (onStop) => {
    if (settings.languagesDir) addLanguages(settings.languagesDir);
    if (!database.url && !hasEmbeddedDatabase(settings.dataDir)) {
      console.log(`DATABASE_URL is not set, so a new, empty game is kept in ${settings.dataDir}.`);
    }
    const { db, kind, close } = await openDatabase(database);
    onStop(close);
    if (kind === 'embedded') {
      const { safekeeping, startUpkeep, TIDYING } = await import('../host/upkeep.js');
      onStop(startUpkeep(db, log, [...TIDYING, ...safekeeping(settings.dataDir, log)]));
    }

    const monitor = metrics && (await (await import('../host/monitor.js')).startMonitor(db, metrics));
    onStop(() => monitor?.close());

    const onAnswered = monitor?.onAnswered;
    const bot = await startBot({ db, token, apiUrl, shards, log, packsDir, ratePerSecond, links, onAnswered });
    onStop(bot.stop);
    monitor?.watch(bot.link);
    onStop(() => monitor?.watch(undefined));

    log.info({ database: kind, shards: bot.link.shards.map(({ id }) => id) }, 'online');
    if (!links.privacy) log.warn(MISSING_PRIVACY_URL);
    if (monitor) console.log(`Health and metrics: ${monitor.url}/metrics`);
    console.log(`Dicehold is online as ${bot.name}. Invite it to a server: ${bot.inviteLink}`);
    return bot.failure;
  });
}

export async function run(args: string[]): Promise<number> {
  parseArgs({ args });
  const settings = loadSettings();
  if (!settings.token) {
    if (settings.production) throw new HostError(MISSING_TOKEN);
    console.log('DISCORD_TOKEN is not set, so this is the playground. docs/hosting.md says how to go live.');
    return (await import('./playground.js')).run([]);
  }
  await goLive(settings, settings.token);
  return 0;
}
