import { WebSocketShardEvents as Shard, type WebSocketManager } from '@discordjs/ws';
import { ApplicationIntegrationType, GatewayDispatchEvents as Event } from 'discord.js';
import type { Shards } from '../game/clock/shards.js';
import type { Game } from '../game/game.js';
import { eraseRemovedServers, noteServers } from '../game/settings/presence.js';

const ERASE_EVERY_MS = 600_000;

interface Known {
  joined: Set<string>;
  /** Servers that have installed the commands without the bot's user. They are only ever heard from. */
  heardFrom: Set<string>;
  dueAtMs: number;
}

/**
 * Follows which servers the bot is in, and returns the chore that writes that down and erases those long gone. The
 * whole list is written, never one event, so a removal while the bot or its database was down is noticed too.
 */
export function watchPresence(gateway: WebSocketManager, game: Game): (shards: Shards) => Promise<void> {
  const byShard = new Map<number, Known>();
  const note = (known: Known, list: 'joined' | 'heardFrom', guildId: string, isListed: boolean) => {
    if (known[list].has(guildId) === isListed) return;
    known[list][isListed ? 'add' : 'delete'](guildId);
    known.dueAtMs = 0;
  };
  // A server that is having an outage is listed at the start, and later leaves marked as unavailable.
  gateway.on(Shard.Ready, ({ data, shardId }) => {
    byShard.set(shardId, { joined: new Set(data.guilds.map(({ id }) => id)), heardFrom: new Set(), dueAtMs: 0 });
  });
  gateway.on(Shard.Dispatch, ({ data: { t: event, d: data }, shardId }) => {
    const known = byShard.get(shardId);
    if (!known) return;
    if (event === Event.GuildCreate || event === Event.GuildDelete) {
      note(known, 'joined', data.id, event === Event.GuildCreate || data.unavailable === true);
      note(known, 'heardFrom', data.id, false);
    } else if (event === Event.InteractionCreate && data.guild_id && !known.joined.has(data.guild_id)) {
      const isInstalled = ApplicationIntegrationType.GuildInstall in data.authorizing_integration_owners;
      if (isInstalled) note(known, 'heardFrom', data.guild_id, true);
    }
  });

  return async ({ ids, count }) => {
    for (const id of ids) {
      const known = byShard.get(id);
      if (!known || known.dueAtMs > game.now()) continue;
      // Set first, so that a change during the write is written next time.
      known.dueAtMs = game.now() + ERASE_EVERY_MS;
      await noteServers(game, { ids: [id], count }, [...known.joined], [...known.heardFrom]);
      await eraseRemovedServers(game, { ids: [id], count });
    }
  };
}
