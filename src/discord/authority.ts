import { PermissionFlagsBits as Permission, PermissionsBitField } from 'discord.js';
import { Refusal } from '../game/refusal.js';
import { serverOf } from '../game/servers.js';
import { msg } from '../language/message.js';
import type { Command, Request } from './request.js';

// A server can open any command to anyone in its own settings, so the bot checks for itself, on every press too.

export function isManager({ permissions }: Request): boolean {
  return new PermissionsBitField(permissions).has(Permission.ManageGuild);
}

export function requireManager(request: Request): void {
  serverOf(request.caller);
  if (!isManager(request)) throw new Refusal(msg('for-managers'));
}

export function isModerator({ permissions }: Request): boolean {
  const accepted = Permission.ManageMessages | Permission.ModerateMembers | Permission.ManageGuild;
  return new PermissionsBitField(permissions).any(accepted);
}

export function requireModerator(request: Request): void {
  serverOf(request.caller);
  if (!isModerator(request)) throw new Refusal(msg('for-moderators'));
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
