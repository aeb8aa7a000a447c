import { Client, OAuth2Scopes, Options, PermissionFlagsBits, PermissionsBitField } from 'discord.js';

export interface Shards {
  /** The shards that this process runs. */
  ids: number[];
  /** The number of shards across all processes. */
  count: number;
}

const HANDLER_SWEEP_MS = 30_000;

/** Answering needs no permission. These let the bot update a board after its interaction has expired. */
const WANTED_PERMISSIONS = new PermissionsBitField([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.EmbedLinks,
  PermissionFlagsBits.AttachFiles,
]);

/** A client that only hears interactions. Without `shards` it runs as many as Discord recommends. */
export function createClient({ apiUrl, shards }: { apiUrl: string; shards?: Shards }): Client {
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const client: Client = new Client({
    // An interaction brings all that we need. With no intent, no server's channels and roles are sent or kept.
    intents: [],
    shards: shards?.ids ?? 'auto',
    // Unused with 'auto', but left at its default discord.js would parse the SHARD_COUNT variable itself.
    shardCount: shards?.count ?? Number.POSITIVE_INFINITY,
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlyTheBot, GuildMemberManager: onlyTheBot }),
    rest: {
      api: apiUrl,
      // Discord exempts interaction calls from its 50 a second, but discord.js would count them. A 429 is still obeyed.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // Every interaction token that is used for an edit leaves a queue behind.
      handlerSweepInterval: HANDLER_SWEEP_MS,
    },
  });
  return client;
}

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(WANTED_PERMISSIONS.bitfield),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
