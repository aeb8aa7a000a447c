import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../src/package-root.js';
import { startTestDiscord } from '../support/player.js';
import { discordSettings, INVITE_LINK, LOOPBACK_URL, launch, scratchFolder } from '../support/processes.js';

vi.setConfig({ testTimeout: 600_000 });

// These install what is committed, from the npm registry.
const checkout = packagePath();
const env = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', PLAYGROUND_PORT: '0' };

async function succeed(cwd: string, command: string, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await launch(command, args, { cwd, env }).ended;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

async function freshClone(): Promise<string> {
  const clone = scratchFolder();
  await succeed(clone, 'git', 'clone', '--quiet', checkout, '.');
  return clone;
}

async function expectPlayground(command: string, args: string[], cwd = scratchFolder()): Promise<void> {
  const playground = launch(command, args, { cwd, env });
  const url = await playground.printed(LOOPBACK_URL);
  const page = await (await fetch(url)).text();
  const parts = page.match(/(?<=(?:src|href)=")[^":]+\.(?:js|css)/g);
  expect(parts).not.toBeNull();
  for (const part of parts) expect((await fetch(new URL(part, url))).status, part).toBe(200);
  // This resolves only once the playground itself has ended, though the signal goes to npm.
  await playground.stop();
}

/** A first start needs the migrations, a fight the content, and the sheet of a Japanese name a bundled font. */
async function expectBot(command: string): Promise<void> {
  const discord = await startTestDiscord();
  onTestFinished(discord.close);
  const bot = launch(command, ['start'], {
    env: { ...discordSettings(discord), LOG_LEVEL: 'warn', PRIVACY_URL: 'https://example.com/privacy' },
  });
  await bot.printed(INVITE_LINK);
  const ann = discord.player('Ann');
  await ann.run('/create class:warrior name:勇者 health:9999 offense:1');
  // A picture that is not drawn in time is left out, as the first may be.
  await discord.until(async () => (await ann.run('/status')).files.length > 0);
  expect((await ann.press(await ann.run('/fight monster:dragon'), 'Attack')).plain).toContain('Round 2');
  expect(discord.violations).toEqual([]);
  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
}

async function expectInstalls(source: string): Promise<void> {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  await succeed(project, 'npm', 'install', source);
  const installed = join(project, 'node_modules/dicehold');
  for (const folder of ['assets', 'examples', 'locales']) {
    expect(readdirSync(join(installed, folder), { recursive: true })).toEqual(
      readdirSync(packagePath(folder), { recursive: true }),
    );
  }
  const command = join(project, 'node_modules/.bin/dicehold');
  await expectPlayground(command, ['playground']);
  await expectBot(command);
}

test('from npm pack', async () => {
  const clone = await freshClone();
  const [{ filename }] = JSON.parse(await succeed(clone, 'npm', 'pack', '--json'));
  await expectInstalls(join(clone, filename));
});

test('from a git URL', () => expectInstalls(`git+${pathToFileURL(checkout)}`));

test('npm start is the first command in a fresh clone, and leaves it clean', async () => {
  const clone = await freshClone();
  await expectPlayground('npm', ['start'], clone);
  expect(existsSync(join(clone, 'node_modules/vitest'))).toBe(false);
  // So is npm test, which adds the development tools.
  await succeed(clone, 'npm', 'test', '--', 'test/host/settings');
  expect(await succeed(clone, 'git', 'status', '--porcelain')).toBe('');
});

test('npm ci --omit=dev builds it', async () => {
  const clone = await freshClone();
  await succeed(clone, 'npm', 'ci', '--omit=dev');
  expect(await succeed(clone, process.execPath, 'bin/dicehold.js', 'doctor')).toContain('ok    settings');
});

test('a clone made with Windows line ends has an entry point that starts', async () => {
  const clone = scratchFolder();
  await succeed(clone, 'git', 'clone', '--quiet', '--config', 'core.autocrlf=true', checkout, '.');
  for (const script of ['bin/dicehold.js', '.ci/run'])
    expect(readFileSync(join(clone, script), 'utf8')).not.toContain('\r');
});

test('the lock file names no registry but the public one', () => {
  const hosts = readFileSync(packagePath('package-lock.json'), 'utf8').match(/(?<="resolved": "\w+:\/\/)[^/]+/g) ?? [];
  expect(hosts.filter((host) => host !== 'registry.npmjs.org')).toEqual([]);
});
