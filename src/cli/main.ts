import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { closest } from 'fastest-levenshtein';
import { secretHider } from '../host/log.js';
import { packagePath } from '../package-root.js';
import { explainToOperator, isUsageError } from './explain.js';

interface Command {
  usage: string;
  does: string;
  /** Each is loaded when called, so that --help does not wait for discord.js. */
  load(): Promise<{ run(args: string[]): Promise<number> }>;
}

const COMMANDS: Record<string, Command> = {
  start: { usage: '', does: 'Run the bot; without DISCORD_TOKEN, the playground', load: () => import('./start.js') },
  playground: { usage: '', does: 'Play in a browser, on a database of its own', load: () => import('./playground.js') },
  doctor: { usage: '', does: 'Check the settings, packs, database and token', load: () => import('./doctor.js') },
  backup: { usage: '[FILE] [--force]', does: 'Write the database to a file', load: () => import('./backup.js') },
  restore: { usage: 'FILE [--force]', does: 'Put a backup into the database', load: () => import('./restore.js') },
  check: { usage: 'PACK [--server]', does: 'Check a content pack', load: () => import('./check.js') },
  verify: {
    usage: 'FILE [--hash H] [--seal S]',
    does: "Check a finished match's record",
    load: () => import('./verify.js'),
  },
};

const USAGE_ERROR = 2;
const USAGE_WIDTH = 35;

function help(): string {
  const rows = Object.entries(COMMANDS).map(
    ([name, { usage, does }]) => `  ${`${name} ${usage}`.padEnd(USAGE_WIDTH)}${does}`,
  );
  return [
    'Usage: dicehold COMMAND',
    '',
    ...rows,
    `  ${'--help, --version'.padEnd(USAGE_WIDTH)}Show this, or the version`,
    '',
    'Settings come from the environment and from .env in the working folder.',
    `They are described in ${packagePath('docs', 'hosting.md')}`,
  ].join('\n');
}

const asksForHelp = (arg: string) => arg === '--help' || arg === '-h';

/** Runs the `dicehold` command and returns its exit code. */
export async function main([name = '--help', ...args]: string[]): Promise<number> {
  if (name === '--version' || name === '-v') {
    console.log(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version);
    return 0;
  }
  if (name === 'help' || asksForHelp(name)) {
    console.log(help());
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) {
    const nearest = closest(name, Object.keys(COMMANDS));
    console.error(`There is no command "${name}": did you mean "${nearest}"? "dicehold --help" lists them all.`);
    return USAGE_ERROR;
  }
  const usage = `Usage: dicehold ${name} ${command.usage}`.trim();
  if (args.some(asksForHelp)) {
    console.log(`${usage}\n${command.does}.`);
    return 0;
  }

  try {
    return await (await command.load()).run(args);
  } catch (error) {
    if (isUsageError(error)) {
      console.error(`${error.message.split('. ')[0]}. ${usage}`);
      return USAGE_ERROR;
    }
    console.error(secretHider({})(explainToOperator(error) ?? inspect(error)));
    return 1;
  }
}
