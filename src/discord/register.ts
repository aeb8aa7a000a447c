import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  Routes,
} from 'discord.js';
import { localisedDefinitions } from './localise.js';
import type { Command } from './request.js';

interface Definition {
  name: string;
}

/** Fields that Discord adds to a command. */
const ADDED = ['id', 'application_id', 'version', 'guild_id', 'name_localized', 'description_localized'];
/** Fields that Discord fills in from the application when a definition leaves them out. */
const FILLED_IN = ['contexts', 'integration_types', 'dm_permission', 'default_permission'];

/** Left unsaid, a new application would let users install it for themselves, where nobody else sees what it posts. */
export function definitionsOf(commands: Command[]): Command['data'][] {
  return localisedDefinitions(commands).map((data) => ({
    ...data,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: data.contexts ?? [InteractionContextType.Guild, InteractionContextType.BotDM],
  }));
}

function saysNothing(value: unknown): boolean {
  if (value === undefined || value === null || value === false) return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}

/** Discord drops `required: false` and empty lists, and adds nulls. */
function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutBlanks);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).filter(([name, field]) => !ADDED.includes(name) && !saysNothing(field));
  return Object.fromEntries(fields.map(([name, field]) => [name, withoutBlanks(field)]));
}

function isRegisteredAs(definition: Definition, registered: Definition): boolean {
  const stated = new Map(Object.entries(definition));
  const comparable = (command: Definition) => {
    const fields = Object.entries(command).filter(
      ([name, field]) => field !== undefined && (!FILLED_IN.includes(name) || stated.get(name) !== undefined),
    );
    return withoutBlanks({ type: ApplicationCommandType.ChatInput, ...Object.fromEntries(fields) });
  };
  return isDeepStrictEqual(comparable(definition), comparable(registered));
}

export function commandsDiffer(definitions: readonly Definition[], registered: readonly Definition[]): boolean {
  if (definitions.length !== registered.length) return true;
  return !definitions.every((definition) => registered.some((command) => isRegisteredAs(definition, command)));
}

/** Replaces the application's global commands if they differ from ours, and says whether it did. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  definitions: readonly Definition[],
): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const registered = await rest.get(route, { query: new URLSearchParams({ with_localizations: 'true' }) });
  if (!commandsDiffer(definitions, registered as Definition[])) return false;
  await rest.put(route, { body: definitions });
  return true;
}
