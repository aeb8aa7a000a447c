import { type APIChannel, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { discordCode } from './message-body.js';

const REMEMBERED = { max: 2000, ttl: 60_000 };

/** What Discord says of a channel, which is nothing when it fails to answer. */
export interface ChannelFacts {
  isGone?: boolean;
  isHidden?: boolean;
  guildId?: string;
  /** Its category, or for a thread its channel. */
  parentId?: string;
}

export interface Channels {
  lookUp(channelId: string): Promise<ChannelFacts>;
  forget(channelId: string): void;
}

export function createChannels(rest: REST): Channels {
  const known = new LRUCache<string, ChannelFacts>({
    ...REMEMBERED,
    ignoreFetchAbort: true,
    async fetchMethod(channelId) {
      try {
        const channel = (await rest.get(Routes.channel(channelId))) as APIChannel;
        return {
          guildId: 'guild_id' in channel ? channel.guild_id : undefined,
          parentId: ('parent_id' in channel && channel.parent_id) || undefined,
        };
      } catch (error) {
        const code = discordCode(error);
        return {
          isGone: code === RESTJSONErrorCodes.UnknownChannel,
          isHidden: code === RESTJSONErrorCodes.MissingAccess,
        };
      }
    },
  });
  return { lookUp: async (id) => (await known.fetch(id)) ?? {}, forget: (id) => void known.delete(id) };
}
