import {
  Client,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';
import { makeRequest } from './transport.js';

export interface Shards {
  /** The shards that this process runs. */
  ids: number[];
  /** The number of shards across all processes. */
  count: number;
}

const HANDLER_SWEEP_MS = 30_000;
/** discord.js holds every interaction back while it waits for a server that is having an outage. */
const WAIT_FOR_SERVERS_MS = 1_000;
const SERVER_CONTENTS = [
  'channels',
  'threads',
  'roles',
  'emojis',
  'stickers',
  'members',
  'presences',
  'voice_states',
  'stage_instances',
  'guild_scheduled_events',
  'soundboard_sounds',
];

/** Answering needs no permission. These let the bot update a board after its interaction has expired. */
const WANTED_PERMISSIONS = new PermissionsBitField([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.EmbedLinks,
  PermissionFlagsBits.AttachFiles,
]);

/**
 * An interaction brings its own channel and permissions, while discord.js would keep every channel and role of every
 * server for good and allows no limit on those caches. So they are taken out of the event before it reads them.
 */
function dropServerContents({ t: event, d: server }: GatewayDispatchPayload): void {
  if (event !== GatewayDispatchEvents.GuildCreate && event !== GatewayDispatchEvents.GuildUpdate) return;
  for (const list of SERVER_CONTENTS) if (list in server) Object.assign(server, { [list]: [] });
}

/**
 * The bot reads interactions as they come, from `client.ws`. discord.js would then build objects for each one and for
 * the whole of the message that was pressed, so the event is passed on here and left with no name for it to know.
 */
function passInteraction(client: Client, event: GatewayDispatchPayload, shard: number): void {
  if (event.t !== GatewayDispatchEvents.InteractionCreate) return;
  const { message } = event.d;
  // The bot never reads what a pressed message showed, which is most of the event and would be kept until the answer.
  if (message) Object.assign(message, { embeds: [], components: [] });
  client.ws.emit(event.t, event.d, shard);
  Object.assign(event, { t: null });
}

/** A client that only hears interactions. Without `shards` it runs as many as Discord recommends. */
export function createClient({ apiUrl, shards }: { apiUrl: string; shards?: Shards }): Client {
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const client: Client = new Client({
    // Interactions need no intent. This one tells us when the bot joins or leaves a server.
    intents: [GatewayIntentBits.Guilds],
    waitGuildTimeout: WAIT_FOR_SERVERS_MS,
    shards: shards?.ids ?? 'auto',
    // Unused with 'auto', but left at its default discord.js would parse the SHARD_COUNT variable itself.
    shardCount: shards?.count ?? Number.POSITIVE_INFINITY,
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlyTheBot, GuildMemberManager: onlyTheBot }),
    rest: {
      api: apiUrl,
      makeRequest,
      // Discord exempts interaction calls from its 50 a second, but discord.js would count them. A 429 is still obeyed.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // Every interaction token that is used for an edit leaves a queue behind.
      handlerSweepInterval: HANDLER_SWEEP_MS,
    },
  });
  return client
    .on(Events.Raw, dropServerContents)
    .on(Events.Raw, (event, shard) => passInteraction(client, event, shard));
}

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(WANTED_PERMISSIONS.bitfield),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
