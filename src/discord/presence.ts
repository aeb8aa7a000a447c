import {
  type APIInteraction,
  type Client,
  GatewayDispatchEvents as Event,
  type GatewayReadyDispatchData,
} from 'discord.js';
import type { Shards } from '../game/clock/shards.js';
import type { Game } from '../game/game.js';
import { eraseRemovedServers, noteServers } from '../game/settings/presence.js';

const ERASE_EVERY_MS = 600_000;

/**
 * Follows which servers the bot is in, and returns the chore that writes that down and erases those long gone. The
 * whole list is written, never one event, so a removal while the bot or its database was down is noticed too.
 */
export function watchPresence(client: Client, game: Game): (shards: Shards) => Promise<void> {
  const byShard = new Map<number, { guildIds: Set<string>; dueAtMs: number }>();
  const note = (shard: number, guildId: string, isPresent: boolean) => {
    const known = byShard.get(shard);
    if (!known || known.guildIds.has(guildId) === isPresent) return;
    known.guildIds[isPresent ? 'add' : 'delete'](guildId);
    known.dueAtMs = 0;
  };
  // A server that is having an outage is listed at the start, and later leaves marked as unavailable.
  client.ws.on(Event.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
    byShard.set(shard, { guildIds: new Set(guilds.map(({ id }) => id)), dueAtMs: 0 });
  });
  client.ws.on(Event.GuildCreate, ({ id }, shard: number) => note(shard, id, true));
  client.ws.on(Event.GuildDelete, ({ id, unavailable }, shard: number) => note(shard, id, unavailable === true));
  // A server can install the commands without the bot's user, and is then only ever heard from.
  client.ws.on(
    Event.InteractionCreate,
    ({ guild_id: id }: APIInteraction, shard: number) => id && note(shard, id, true),
  );

  return async ({ ids, count }) => {
    for (const id of ids) {
      const known = byShard.get(id);
      if (!known || known.dueAtMs > game.now()) continue;
      // Set first, so that a change during the write is written next time.
      known.dueAtMs = game.now() + ERASE_EVERY_MS;
      await noteServers(game, { ids: [id], count }, [...known.guildIds]);
      await eraseRemovedServers(game, { ids: [id], count });
    }
  };
}
