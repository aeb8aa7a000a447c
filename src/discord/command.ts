import { disableValidators, enableValidators } from 'discord.js';
import type { Controls, Field, Read } from '../controls/declare.js';
import type { Reply } from './reply.js';
import type { Command, Press } from './request.js';

export function defineCommand(command: Omit<Command, 'data'>): Command {
  return { ...command, data: command.define().toJSON() };
}

/** In the current language. A translation that is too long for Discord still fits a page of help, so it is let through. */
export function definitionsAsWorded(commands: Command[]): Command['data'][] {
  disableValidators();
  try {
    return commands.map(({ define }) => define().toJSON());
  } finally {
    enableValidators();
  }
}

/** Gives every declared control its handler, which gets the arguments that the control was drawn with. */
export function handle<Shapes extends Record<string, Record<string, Field<unknown>>>>(
  declared: Controls<Shapes>,
  handlers: { [Name in keyof Shapes]: (press: Press, args: Read<Shapes[Name]>) => Promise<Reply> },
): Record<string, (press: Press) => Promise<Reply>> {
  const names: (keyof Shapes)[] = Object.keys(declared);
  return Object.fromEntries(
    names.map((name) => [name, async (press: Press) => handlers[name](press, declared[name].read(press.customId))]),
  );
}
