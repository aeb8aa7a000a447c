import { vi } from 'vitest';
import { main } from '../../src/cli/main.js';
import { SETTING_NAMES } from '../../src/host/settings.js';
import { type Environment, scratchFolder } from '../support/processes.js';

/** Runs a `dicehold` command that ends by itself, without the cost of a process. It sees only the settings given. */
export async function runCli(args: string[], env: Environment = {}, cwd = scratchFolder()) {
  const output = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(process, 'cwd').mockReturnValue(cwd),
    vi.spyOn(console, 'log').mockImplementation((line) => (output.stdout += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => (output.stderr += `${line}\n`)),
  ];
  for (const name of SETTING_NAMES) vi.stubEnv(name, env[name]);
  try {
    return { code: await main(args), ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
  }
}

export async function doctor(env: Environment, cwd?: string) {
  const { code, stdout } = await runCli(['doctor'], env, cwd);
  return { code, stdout, verdicts: [...new Set(stdout.match(/^\S+ +\S+/gm))].map((line) => line.replace(/ +/, ' ')) };
}
