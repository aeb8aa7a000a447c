import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { SETTING_NAMES } from '../../src/host/settings.js';
import { packagePath } from '../../src/package-root.js';
import { createServerDatabase } from './database.js';

export type Environment = Record<string, string>;

/** An empty folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'dicehold-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The settings for an empty embedded database. */
export async function embeddedSettings(): Promise<{ DATA_DIR: string }> {
  return { DATA_DIR: scratchFolder() };
}

/** The settings for an empty database: on the test server if there is one, otherwise embedded. */
export async function databaseSettings(): Promise<{ DATA_DIR: string; DATABASE_URL?: string }> {
  if (!process.env.TEST_DATABASE_URL) return embeddedSettings();
  const { url, drop } = await createServerDatabase();
  onTestFinished(drop);
  return { DATA_DIR: scratchFolder(), DATABASE_URL: url };
}

/** Starts a real process that sees none of the developer's own settings, and ends it with the test. */
export function launch(command: string, args: string[], { env = {} as Environment, cwd = scratchFolder() } = {}) {
  const isOuter = (name: string) => SETTING_NAMES.includes(name) || /^npm_(package|lifecycle|config_local)/.test(name);
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOuter(name)));
  const child = spawn(command, args, { cwd, env: { ...inherited, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop()));

  /** Resolves with the first match on standard output or error, and rejects if the process ends without one. */
  function printed(pattern: RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout) ?? pattern.exec(output.stderr);
        if (match) resolve(match[0]);
      };
      look();
      child.stdout.on('data', look);
      child.stderr.on('data', look);
      ended.then((end) => reject(new Error(`Ended without printing ${pattern}: ${JSON.stringify(end)}`)));
    });
  }
  return { output, ended, stop, printed };
}

/** The built `dicehold` command. */
export function dicehold(args: string[], env: Environment = {}, cwd?: string) {
  return launch(process.execPath, [packagePath('bin/dicehold.js'), ...args], { env, cwd });
}

export const INVITE_LINK = /https:\/\/discord\.com\/oauth2\/authorize\S+/;
export const LOOPBACK_URL = /http:\/\/127\.0\.0\.1:\d+/;

export function discordSettings({ token, apiUrl }: { token: string; apiUrl: string }): Environment {
  return { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl };
}
