import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { packagePath } from '../../src/package-root.js';
import { startStandIn } from '../../src/playground/stand-in/index.js';
import type { Usage } from './probe.js';
import type { Server } from './server.js';

export type Bot = Awaited<ReturnType<typeof startBot>>;
export type Dicehold = Awaited<ReturnType<typeof startDicehold>>;

/** No fewer than there are players. What the stand-in remembers beyond that only slows its garbage collector. */
const KEPT = 600;

/** Runs a bot in a process of its own, against a stand-in of its own in this one. */
async function startBot(script: string, args: string[], settings: Record<string, string> = {}) {
  const standIn = await startStandIn({ keep: KEPT });
  // An empty folder and a bare environment, so that no .env or variable can point it at a live game.
  const cwd = mkdtempSync(join(tmpdir(), 'dicehold-bench-'));
  const child = fork(script, args, {
    cwd,
    env: { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, ...settings },
    execArgv: ['--import', new URL('probe.js', import.meta.url).href, ...profiling()],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  while (!standIn.isReady()) {
    if (child.exitCode !== null) throw new Error(`${script} did not start.`);
    await setTimeout(20);
  }
  return {
    standIn,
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
      const [violation] = standIn.violations;
      if (violation) throw new Error(`Discord would have refused a call: ${violation.message}`);
    },
  };
}

function profiling(): string[] {
  const folder = process.env.PROFILE_DIR;
  return folder ? ['--cpu-prof', `--cpu-prof-dir=${folder}`] : [];
}

export function startBareBot(): Promise<Bot> {
  return startBot(fileURLToPath(new URL('bare-bot.js', import.meta.url)), []);
}

/** `dicehold start` on a new database. Only the rate limit is off: these players press as soon as they are answered. */
export async function startDicehold(server: Server) {
  const { url, sql } = await server.createDatabase();
  const settings = { DATABASE_URL: url, RATE_LIMIT_PER_SECOND: '0', LOG_LEVEL: 'warn' };
  const bot = await startBot(packagePath('bin', 'dicehold.js'), ['start'], settings);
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
