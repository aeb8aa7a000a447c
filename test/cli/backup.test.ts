import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { showProgress } from '../../src/cli/progress.js';
import { scratchFolder } from '../support/processes.js';
import { runCli } from './run-cli.js';

const refused = (words: string | RegExp) => ({ code: 1, stderr: expect.stringMatching(words) });

test('a wrong file or folder is refused, and no database is created for it', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'notes.txt'), 'hello');
  const run = (...args: string[]) => runCli(args, {}, folder);
  expect(await run('backup')).toMatchObject(refused('There is no database in'));
  expect(await run('backup', 'notes.txt')).toMatchObject(refused('already exists'));
  expect(await run('restore', 'notes.txt')).toMatchObject(refused('not a Dicehold backup'));
  expect(await run('restore', 'missing.gz')).toMatchObject(refused('does not exist'));
  expect(existsSync(join(folder, 'data'))).toBe(false);
});

test('progress is shown once a second', () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  let nowMs = 0;
  const report = showProgress('Restoring', () => nowMs);
  for (; nowMs <= 2500; nowMs += 500) report(nowMs, 2500);
  expect(printed.mock.calls).toEqual([['Restoring: 40% of 2,500 rows'], ['Restoring: 80% of 2,500 rows']]);
});
