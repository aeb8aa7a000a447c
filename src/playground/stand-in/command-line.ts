// Runs in the page as well as in Node, so it imports nothing from either.
import { Blocked } from './blocked.js';

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  number: 10,
  attachment: 11,
} as const;

export interface Choice {
  name: string;
  value: string | number;
}

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean | null;
  autocomplete?: boolean | null;
  choices?: Choice[] | null;
  min_value?: number | null;
  max_value?: number | null;
  min_length?: number | null;
  max_length?: number | null;
  options?: CommandOption[] | null;
}

export interface Command {
  id: string;
  name: string;
  description: string;
  options?: CommandOption[] | null;
  default_member_permissions?: string | null;
  integration_types?: number[] | null;
  contexts?: number[] | null;
}

/** Something a user can run: a command without subcommands, or one subcommand. */
export interface Runnable {
  command: Command;
  /** Such as `['pack', 'import']`. */
  path: string[];
  description: string;
  options: CommandOption[];
}

export interface TypedOption {
  option: CommandOption;
  text: string;
  /** Where the value starts in the line. */
  at: number;
}

export function runnables(commands: readonly Command[]): Runnable[] {
  const leaves = (command: Command, node: Command | CommandOption, path: string[]): Runnable[] => {
    const options = node.options ?? [];
    if (!options.some(({ type }) => type <= OptionType.group)) {
      return [{ command, path, description: node.description, options }];
    }
    return options.flatMap((branch) => leaves(command, branch, [...path, branch.name]));
  };
  return commands.flatMap((command) => leaves(command, command, [command.name]));
}

function findRunnable(line: string, commands: readonly Command[]): Runnable {
  const words = line.trim().slice(1).toLowerCase().split(/\s+/, 3);
  const family = runnables(commands.filter(({ name }) => line.trim().startsWith('/') && name === words[0]));
  const found = family.find(({ path }) => path.every((word, index) => word === words[index]));
  if (found) return found;
  if (family.length === 0) throw new Blocked(`There is no command ${line.trim().split(/\s/, 1)[0]}.`);
  throw new Blocked(`/${words[0]} needs one of: ${family.map(({ path }) => path.slice(1).join(' ')).join(', ')}.`);
}

/** Reads `/create class:warrior name:Sir Ann`. A value runs up to the next option's name; a bare one fills the first. */
export function parseCommandLine(line: string, commands: readonly Command[]): Runnable & { typed: TypedOption[] } {
  const runnable = findRunnable(line, commands);
  const start = line.match(new RegExp(`^(\\s*\\S+){${runnable.path.length}}`))?.[0].length ?? 0;
  const marks: { option: CommandOption; from: number; at: number }[] = [];
  for (const { 0: whole, 1: name, index } of line.matchAll(/\s([^\s:]+):/g)) {
    const option = runnable.options.find((it) => it.name === name && !marks.some((mark) => mark.option === it));
    if (option) marks.push({ option, from: index, at: index + whole.length });
  }
  const bare = line.slice(start, marks[0]?.from).trim();
  if (bare) {
    const option = runnable.options.find((it) => !marks.some((mark) => mark.option === it));
    if (!option || /^[a-z_-]+:/.test(bare)) {
      throw new Blocked(`/${runnable.path.join(' ')} has no option "${bare.split(':', 1)[0]}".`);
    }
    marks.unshift({ option, from: start, at: start + 1 });
  }
  const typed = marks.map(({ option, at }, index) => ({
    option,
    at,
    text: line.slice(at, marks[index + 1]?.from).trim(),
  }));
  return { ...runnable, typed };
}
