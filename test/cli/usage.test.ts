import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-root.js';
import { dicehold, scratchFolder } from '../support/processes.js';
import { runCli } from './run-cli.js';

test('--help lists every command, and --version is the package’s', async () => {
  const help = await runCli(['--help']);
  expect(help.code).toBe(0);
  expect(help.stdout.match(/(?<=^ {2})[a-z]+/gm).join(' ')).toBe('start playground doctor backup restore check verify');
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  expect(await dicehold(['--version']).ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test('asking a command for help does not run it', async () => {
  const { code, stdout } = await runCli(['restore', '--help']);
  expect([code, stdout]).toEqual([0, expect.stringContaining('Usage: dicehold restore FILE [--force]')]);
});

test.each([
  [['bakcup'], 'did you mean "backup"?'],
  [['constructor'], 'There is no command "constructor"'],
  [['restore'], 'Name the backup to restore. Usage: dicehold restore FILE'],
  [['backup', '--froce'], "Unknown option '--froce'. Usage: dicehold backup"],
])('%j is a usage error', async (args, complaint) => {
  expect(await runCli(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(complaint) });
});

test.each([
  ['no token in production', { NODE_ENV: 'production' }, '', 'DISCORD_TOKEN is not set'],
  ['a bad database address', { DATABASE_URL: 'hunter2' }, '', 'DATABASE_URL must look like'],
  ['a bad number of connections', { DATABASE_URL: 'postgres://u:hunter2@127.0.0.1/x?max=abc' }, '', 'option "max"'],
  ['a UTF-16 .env', {}, Buffer.from('\ufeffLOG_LEVEL=hunter2', 'utf16le'), 'save it again as UTF-8'],
])('start gives one sentence and a non-zero exit for %s', async (_, env, envFile, words) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), envFile);
  const { code, stderr } = await runCli(['start'], env, folder);
  expect(stderr).toContain(words);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).not.toContain('hunter2');
  expect(code).toBe(1);
});
