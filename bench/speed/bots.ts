import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { packagePath } from '../../src/package-root.js';
import { startStandIn } from '../../src/playground/stand-in/index.js';
import type { Usage } from './probe.js';
import type { Server } from './server.js';

export type Bot = Awaited<ReturnType<typeof startBot>>;
export type Dicehold = Awaited<ReturnType<typeof startDicehold>>;

/** No fewer than there are players. What the stand-in remembers beyond that only slows its garbage collector. */
const KEPT = 600;
/** What Discord says to an answer that comes late, and to whatever follows it up. */
const LATE = /too late|Unknown Webhook/;

/** These players press as soon as they are answered, so the rate limit is off. */
const SETTINGS = { RATE_LIMIT_PER_SECOND: '0', LOG_LEVEL: 'warn', PRIVACY_URL: 'https://example.com/privacy' };

/** Runs the `dicehold start` of a built checkout in a process of its own, against a stand-in of its own in this one. */
async function startBot(checkout: string, settings: Record<string, string>, preloads: string[] = []) {
  const standIn = await startStandIn({ keep: KEPT });
  // An empty folder and a bare environment, so that no .env or variable can point it at a live game.
  const cwd = mkdtempSync(join(tmpdir(), 'dicehold-bench-'));
  const child = fork(join(checkout, 'bin', 'dicehold.js'), ['start'], {
    cwd,
    env: { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, ...SETTINGS, ...settings },
    execArgv: [
      ...['probe.js', ...preloads].map((file) => `--import=${new URL(file, import.meta.url)}`),
      ...profiling(),
    ],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  while (!standIn.isReady()) {
    if (child.exitCode !== null) throw new Error(`The bot in ${checkout} did not start.`);
    await setTimeout(20);
  }
  return {
    standIn,
    cwd,
    async usage(): Promise<Usage> {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    /** Waits for the writes that follow an answer, such as noting a new board. */
    async settle() {
      do await setTimeout(50);
      while (!standIn.isIdle());
    },
    async stop() {
      child.disconnect();
      await exited;
      await standIn.close();
      rmSync(cwd, { recursive: true });
      // A late answer is a result, which the sections count.
      const violation = standIn.violations.find(({ message }) => !LATE.test(message));
      if (violation) throw new Error(`Discord would have refused a call: ${violation.message}`);
    },
  };
}

function profiling(): string[] {
  const folder = process.env.PROFILE_DIR;
  return folder ? ['--cpu-prof', `--cpu-prof-dir=${folder}`] : [];
}

/** On the embedded database, from its first start, with the upkeep hurried. */
export function startEmbedded(): Promise<Bot> {
  return startBot(packagePath(), {}, ['hurry.js']);
}

/** On a new database of the server. */
export async function startDicehold(server: Server, checkout = packagePath()) {
  const { url, sql } = await server.createDatabase();
  const bot = await startBot(checkout, { DATABASE_URL: url });
  return {
    ...bot,
    sql,
    /** As each server's manager could. Call it before anyone plays there. */
    async turnPicturesOff(serverNames: string[]) {
      const ids = serverNames.map((name) => bot.standIn.world.guild(name).id);
      await sql`insert into servers (id, settings) select unnest(${ids}::text[]), '{"pictures": false}'
        on conflict (id) do update set settings = excluded.settings`;
    },
    stop: () => bot.stop().finally(() => sql.end()),
  };
}
