import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-root.js';
import { dicehold } from '../support/processes.js';

test('--help lists every command, and --version is the package’s', async () => {
  const help = await dicehold(['--help']).ended;
  expect(help.code).toBe(0);
  expect(help.stdout.match(/(?<=^ {2})[a-z]+/gm).join(' ')).toBe('start playground doctor backup restore check verify');
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  expect(await dicehold(['--version']).ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test('asking a command for help does not run it', async () => {
  const { code, stdout } = await dicehold(['restore', '--help']).ended;
  expect([code, stdout]).toEqual([0, expect.stringContaining('Usage: dicehold restore FILE [--force]')]);
});

test.each([
  [['bakcup'], 'did you mean "backup"?'],
  [['constructor'], 'There is no command "constructor"'],
  [['restore'], 'Name the backup to restore. Usage: dicehold restore FILE'],
  [['backup', '--froce'], "Unknown option '--froce'. Usage: dicehold backup"],
])('%j is a usage error', async (args, complaint) => {
  expect(await dicehold(args).ended).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(complaint) });
});
