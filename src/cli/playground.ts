import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { addLanguages } from '../content/languages/installed.js';
import { openDatabase } from '../db/connect.js';
import { errorCode } from '../db/errors.js';
import { HostError } from '../host/host-error.js';
import { createLog } from '../host/log.js';
import { startBot } from '../host/run-bot.js';
import { runService } from '../host/service.js';
import { loadSettings } from '../host/settings.js';
import { startUpkeep, TIDYING } from '../host/upkeep.js';
import { startPlayground } from '../playground/server.js';
import { startStandIn } from '../playground/stand-in/index.js';

const USUAL_PORT = 3000;
const ANY_FREE_PORT = 0;

type StandIn = Awaited<ReturnType<typeof startStandIn>>;

async function servePage(standIn: StandIn, chosenPort: number | undefined) {
  try {
    return await startPlayground({ standIn, port: chosenPort ?? USUAL_PORT });
  } catch (error) {
    const code = errorCode(error);
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (chosenPort === undefined) return startPlayground({ standIn, port: ANY_FREE_PORT });
    throw new HostError(`Port ${chosenPort} cannot be opened (${code}): choose another PLAYGROUND_PORT.`);
  }
}

export async function run(args: string[]): Promise<number> {
  parseArgs({ args });
  // The token and the live database are deliberately not among these.
  const { dataDir, playgroundPort, logLevel, packsDir, languagesDir, ratePerSecond, links } = loadSettings();
  const log = createLog({ level: logLevel ?? 'warn' });

  await runService(log, async (onStop) => {
    console.log('Starting the playground…');
    if (languagesDir) addLanguages(languagesDir);
    const { db, close } = await openDatabase({ dataDir: join(dataDir, 'playground') });
    onStop(close);
    onStop(startUpkeep(db, log, TIDYING));
    const standIn = await startStandIn({});
    onStop(() => standIn.close());
    const { token, apiUrl } = standIn;
    const bot = await startBot({ db, token, apiUrl, log, packsDir, ratePerSecond, links });
    onStop(bot.stop);
    const page = await servePage(standIn, playgroundPort);
    onStop(() => page.close());

    console.log(`The playground is open at ${page.url} (Ctrl+C stops it).`);
    return bot.failure;
  });
  return 0;
}
