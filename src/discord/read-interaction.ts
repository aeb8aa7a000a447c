import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  MessageFlags,
} from 'discord.js';
import type { Options, Request, Services, User } from './request.js';

export type CommandInteraction =
  APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;
export type ControlInteraction = APIMessageComponentInteraction | APIModalSubmitInteraction;

export function readRequest(services: Services, interaction: APIInteraction): Request {
  const { member, message, channel, token } = interaction;
  const author = member?.user ?? interaction.user;
  if (!author) throw new TypeError('An interaction came without a user');
  const channelId = channel?.id ?? '';
  const origin = !message ? 'command' : (message.flags ?? 0) & MessageFlags.Ephemeral ? 'private' : 'public';
  const board =
    message && origin === 'public' ? { channelId, messageId: message.id, token, tokenAtMs: services.game.now() } : null;
  return {
    caller: { userId: author.id, guildId: interaction.guild_id ?? null, interactionId: interaction.id, board },
    user: userOf(author, member?.nick),
    channelId,
    places: placesOf(interaction),
    permissions: BigInt(member?.permissions ?? 0),
    appPermissions: BigInt(member ? (interaction.app_permissions ?? 0) : 0),
    isThread: channel !== undefined && 'thread_metadata' in channel,
    origin,
    locale: 'locale' in interaction ? interaction.locale : null,
    guildLocale: interaction.guild_locale ?? null,
    ...services,
  };
}

/** The command that was run, or that a control belongs to. */
export function nameOf({ data }: APIInteraction): string | undefined {
  return data && ('name' in data ? data.name : data.custom_id.split(':')[0]);
}

/** The channel and its category, or a thread and its channel. */
function placesOf({ channel }: APIInteraction): string[] {
  if (!channel) return [];
  return 'parent_id' in channel && channel.parent_id ? [channel.id, channel.parent_id] : [channel.id];
}

export function readOptions({ data }: CommandInteraction): Options {
  let given = (data.options ?? []) as APIApplicationCommandInteractionDataOption[];
  const path: string[] = [];
  for (let [first] = given; first && !('value' in first); [first] = given) {
    path.push(first.name);
    given = first.options ?? [];
  }
  const typed = (name: string) => {
    const option = given.find((candidate) => candidate.name === name);
    return option && 'value' in option ? option.value : null;
  };
  const text = (name: string) => typed(name)?.toString() ?? null;
  const focused = given.find((option) => option.type === ApplicationCommandOptionType.String && option.focused);
  return {
    subcommand: path.join(' ') || null,
    focused: focused?.name ?? null,
    text,
    integer: (name) => (typed(name) === null ? null : Number(typed(name))),
    flag: (name) => (typed(name) === null ? null : typed(name) === true),
    user(name) {
      const id = text(name) ?? '';
      const user = data.resolved?.users?.[id];
      return user ? userOf(user, data.resolved?.members?.[id]?.nick) : null;
    },
    attachment(name) {
      const file = data.resolved?.attachments?.[text(name) ?? ''];
      return file ? { name: file.filename, url: file.url, sizeBytes: file.size } : null;
    },
  };
}

/** A menu's choices, or a form's fields in order. */
export function readValues({ data }: ControlInteraction): string[] {
  if ('values' in data) return data.values;
  if (!('components' in data)) return [];
  return data.components
    .flatMap((part) => ('component' in part ? [part.component] : 'components' in part ? part.components : []))
    .flatMap((field) => ('value' in field ? String(field.value ?? '') : 'values' in field ? field.values : []));
}

function userOf(user: APIUser, nick?: string | null): User {
  return { id: user.id, name: nick ?? user.global_name ?? user.username, isBot: user.bot ?? false };
}
