// The stand-in's records in the shapes that Discord puts on the wire.
import { ChannelType, MessageFlags } from 'discord.js';
import type { Attachment } from './files.js';
import type { Message } from './messages.js';
import type { Embed } from './rules/message.js';
import { type Channel, EVERYONE, type Guild, memberPermissions, type User } from './world.js';

const LONG_AGO = '2024-01-01T00:00:00.000Z';

export function userPayload({ id, name, isBot }: User) {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot: isBot };
}

export function memberPayload(guild: Guild, user: User) {
  const permissions = String(memberPermissions(guild, user));
  const roles = guild.roles.filter(({ holders }) => holders.has(user.id)).map(({ id }) => id);
  return { roles, nick: null, joined_at: LONG_AGO, deaf: false, mute: false, flags: 0, permissions };
}

export function channelPayload(channel: Channel, bot: User) {
  const { id, name, guild, recipient, thread, category, denied } = channel;
  if (recipient) return { id, type: ChannelType.DM, recipients: [userPayload(recipient)] };
  const common = { id, name, guild_id: guild?.id };
  if (!thread) {
    const permission_overwrites = denied ? [{ id: bot.id, type: 1, allow: '0', deny: String(denied) }] : [];
    for (const role of guild?.roles ?? []) {
      const allow = role.allowed.get(channel);
      if (allow) permission_overwrites.push({ id: role.id, type: 0, allow: String(allow), deny: '0' });
    }
    const isCategory = guild?.channels.some((other) => other.category?.id === id);
    const type = isCategory ? ChannelType.GuildCategory : ChannelType.GuildText;
    return { ...common, type, position: 0, parent_id: category?.id ?? null, permission_overwrites };
  }
  const thread_metadata = {
    archived: thread.isArchived,
    locked: thread.isLocked,
    auto_archive_duration: 1440,
    archive_timestamp: LONG_AGO,
  };
  return { ...common, type: ChannelType.PublicThread, parent_id: thread.parent.id, thread_metadata };
}

export function rolePayloads(guild: Guild) {
  const everyone = { id: guild.id, name: '@everyone', position: 0, permissions: EVERYONE, isManaged: false };
  return [everyone, ...guild.roles].map(({ id, name, position, permissions, isManaged }) => ({
    ...{ id, name, position, flags: 0 },
    permissions: String(permissions),
    managed: isManaged,
  }));
}

export function guildPayload(guild: Guild, bot: User) {
  const channels = guild.channels.filter((it) => !it.isDeleted);
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    unavailable: false,
    joined_at: LONG_AGO,
    preferred_locale: guild.locale,
    member_count: guild.grants.size + 1,
    features: [],
    emojis: [],
    stickers: [],
    owner_id: guild.owner?.id ?? '0',
    roles: rolePayloads(guild),
    members: [{ ...memberPayload(guild, bot), user: userPayload(bot) }],
    channels: channels.filter((it) => !it.thread).map((it) => channelPayload(it, bot)),
    threads: channels.filter((it) => it.thread).map((it) => channelPayload(it, bot)),
  };
}

export function attachmentPayload({ id, name, description, contentType, sizeBytes, url }: Attachment) {
  return { id, filename: name, description, content_type: contentType, size: sizeBytes, url, proxy_url: url };
}

function embedPayload(embed: Embed, attachments: readonly Attachment[]) {
  const hosted = (image: Embed['image']) =>
    image && { url: attachments.find(({ name }) => image.url === `attachment://${name}`)?.url ?? image.url };
  return { type: 'rich', ...embed, image: hosted(embed.image), thumbnail: hosted(embed.thumbnail) };
}

export function messagePayload(message: Message, bot: User) {
  const { content, embeds, components, attachments } = message.shown;
  return {
    id: message.id,
    type: message.origin?.command ? 20 : 0,
    channel_id: message.channel.id,
    author: userPayload(bot),
    content,
    embeds: embeds.map((embed) => embedPayload(embed, attachments)),
    components,
    attachments: attachments.map(attachmentPayload),
    flags: (message.privateTo ? MessageFlags.Ephemeral : 0) | (message.isThinking ? MessageFlags.Loading : 0),
    timestamp: new Date(message.createdAtMs).toISOString(),
    edited_timestamp: message.editedAtMs === undefined ? null : new Date(message.editedAtMs).toISOString(),
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    ...(message.origin && {
      application_id: bot.id,
      webhook_id: bot.id,
      interaction_metadata: {
        id: message.origin.id,
        type: message.origin.type,
        user: userPayload(message.origin.user),
        authorizing_integration_owners: { 0: message.channel.guild?.id ?? '0' },
      },
    }),
  };
}
