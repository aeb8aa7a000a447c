import { PermissionFlagsBits as Permission, PermissionsBitField } from 'discord.js';
import { Refusal } from '../game/refusal.js';
import { serverOf } from '../game/servers.js';
import type { Command, Request } from './request.js';

// A server can open any command to anyone in its own settings, so the bot checks for itself, on every press too.

export function requireManager({ caller, permissions }: Request): void {
  serverOf(caller);
  if (new PermissionsBitField(permissions).has(Permission.ManageGuild)) return;
  throw new Refusal('That is for server managers: it takes the Manage Server permission. Ask someone who has it.');
}

export function isModerator({ permissions }: Request): boolean {
  const accepted = Permission.ManageMessages | Permission.ModerateMembers | Permission.ManageGuild;
  return new PermissionsBitField(permissions).any(accepted);
}

export function requireModerator(request: Request): void {
  serverOf(request.caller);
  if (isModerator(request)) return;
  throw new Refusal('That is for moderators: it takes Manage Messages, Timeout Members or Manage Server. Ask one.');
}

/** A command that only those who pass `check` can run, complete or press. */
export function restricted(check: (request: Request) => void, command: Command): Command {
  const guard =
    <R extends Request, Rest extends unknown[], T>(handler: (request: R, ...rest: Rest) => Promise<T>) =>
    async (request: R, ...rest: Rest) => {
      check(request);
      return handler(request, ...rest);
    };
  const guardAll = <R extends Request, Rest extends unknown[], T>(
    all: Record<string, (request: R, ...rest: Rest) => Promise<T>> = {},
  ) => Object.fromEntries(Object.entries(all).map(([name, handler]) => [name, guard(handler)]));
  return {
    ...command,
    worksAnywhere: true,
    execute: guard(command.execute),
    autocomplete: guardAll(command.autocomplete),
    controls: guardAll(command.controls),
  };
}
