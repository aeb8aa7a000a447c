import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Actor } from './actor.js';
import type { Command } from './command-line.js';
import { Faults } from './faults.js';
import { Files } from './files.js';
import { Gateway } from './gateway.js';
import { snowflakes } from './ids.js';
import { Interactions } from './interactions.js';
import { Messages } from './messages.js';
import { channelPayload, guildPayload } from './payloads.js';
import type { Violation } from './refusal.js';
import { createRest, type Inspector } from './rest.js';
import { createHandlers } from './routes.js';
import { bitsOf, type Permission, World } from './world.js';

export type { Actor } from './actor.js';
export { Blocked } from './blocked.js';
export type { Exchange, Sent } from './exchange.js';
export type { Message, Shown } from './messages.js';

const HOME_GUILD = 'The Tavern';
const HOME_CHANNEL = 'adventure';
const KEPT_VIOLATIONS = 1000;
const MANAGER: Permission[] = ['ManageGuild', 'ManageMessages'];
const MODERATOR: Permission[] = ['ManageMessages', 'ModerateMembers'];

export interface StandInOptions {
  /** The clock behind ids, the 3 seconds and the 15 minutes. */
  now?: () => number | Date;
  port?: number;
  /** The shard count that `GET /gateway/bot` recommends. */
  shardCount?: number;
  /** The time allowed for an acknowledgement: 3,000, as on Discord. */
  ackWindowMs?: number;
  /** Real time after which a user stops waiting for an answer even if `now` stands still: 30,000. */
  patienceMs?: number;
  /** At least this many of the latest tokens, and of the messages touched last, are remembered: 5,000. */
  keep?: number;
  inspect?: Inspector;
  onViolation?: (violation: Violation) => void;
}

/** Who a user is and where they stand. Servers, channels and threads are made when first named. */
export interface ActorOptions {
  /** Has Manage Server. */
  manager?: boolean;
  /** Has Manage Messages and Timeout Members. */
  moderator?: boolean;
  permissions?: Permission[];
  bot?: boolean;
  guild?: string;
  /** The shard that a new server falls on. */
  shard?: number;
  channel?: string;
  thread?: string;
  category?: string;
  dm?: boolean;
  /** The language that the user's Discord is set to, and the server's. Once given, they stay. */
  locale?: string;
  guildLocale?: string;
}

export type StandIn = Awaited<ReturnType<typeof startStandIn>>;

/** Discord's REST API and gateway on loopback. Give a discord.js client `rest: { api: apiUrl }` and `token`. */
export async function startStandIn(options: StandInOptions = {}) {
  const { port = 0, shardCount = 1, ackWindowMs = 3000, patienceMs = 30_000, keep = 5000, inspect } = options;
  const now = () => Number((options.now ?? Date.now)());
  // Idle connections are the bot's to close, with no hint from here. If both sides did, a request could race it.
  const server = createServer({ keepAliveTimeout: 0 }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const violations: Violation[] = [];
  function report(violation: Violation): void {
    if (violations.length < KEPT_VIOLATIONS) violations.push(violation);
    options.onViolation?.(violation);
  }
  const onBlemish = (message: string) => report({ route: 'embed', code: 0, message });

  const world: World = new World('Dicehold', {
    guild: (guild) => gateway.dispatch('GUILD_CREATE', guildPayload(guild, bot), guild.id),
    channel(channel) {
      const event = channel.thread ? 'THREAD_CREATE' : 'CHANNEL_CREATE';
      if (channel.guild) gateway.dispatch(event, channelPayload(channel, bot), channel.guild.id);
    },
  });
  const { bot } = world;
  // As in a real token, the first part is the bot's id.
  const token = `${btoa(bot.id).replaceAll('=', '')}.standn.${randomBytes(28).toString('base64url')}`;
  const nextId = snowflakes(now);
  const gatewayUrl = `ws://${host}`;
  const gateway = new Gateway(server, { url: gatewayUrl, token, world });
  const files = new Files(`http://${host}`, nextId);
  const messages = new Messages({ files, now, nextId, keep, onBlemish });
  const interactions = new Interactions({ bot, gateway, messages, now, nextId, keep, ackWindowMs, patienceMs });
  const faults = new Faults({ bot, now, gateway, messages, interactions });
  const commands = new Map<string, Command[]>();
  const handlers = createHandlers({ world, messages, interactions, commands, gatewayUrl, shardCount });
  const { listener, traffic } = createRest({ token, handlers, files, faults, inspect, report });
  server.on('request', listener).on('connection', () => traffic.connections++);
  world.channel(world.guild(HOME_GUILD), HOME_CHANNEL);

  /** The user of that name, who has the same id in every run. Permissions once granted in a server stay. */
  function actor(name: string, where: ActorOptions = {}): Actor {
    const needs = { world, files, interactions, commands };
    const user = world.user(name, where.bot);
    user.locale = where.locale ?? user.locale;
    if (where.dm) return new Actor(needs, user, world.dm(user));
    const guild = world.guild(where.guild ?? HOME_GUILD, where.shard);
    guild.locale = where.guildLocale ?? guild.locale;
    const granted = [
      ...(where.manager ? MANAGER : []),
      ...(where.moderator ? MODERATOR : []),
      ...(where.permissions ?? []),
    ];
    guild.grants.set(user.id, (guild.grants.get(user.id) ?? 0n) | bitsOf(granted));
    const channel = world.channel(guild, where.channel ?? HOME_CHANNEL);
    if (where.category) channel.category = world.channel(guild, where.category);
    return new Actor(needs, user, where.thread ? world.thread(channel, where.thread) : channel);
  }

  return {
    apiUrl: `http://${host}/api`,
    token,
    applicationId: bot.id,
    actor,
    /** The first 1,000 requests that showed a bug in the bot. */
    violations,
    calls: traffic.calls,
    traffic,
    faults,
    world,
    messages,
    files,
    gateway,
    /** The global commands, as registered. */
    commands: (): Command[] => commands.get('') ?? [],
    /** Whether a bot is connected and has registered commands. */
    isReady: () => gateway.shards.length > 0 && commands.size > 0,
    /** Whether no request is under way and no user awaits an answer. */
    isIdle: () => traffic.inFlight === 0 && interactions.openCount === 0,
    async close(): Promise<void> {
      interactions.close();
      gateway.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
