import { type Client, DiscordAPIError, Events } from 'discord.js';
import type { Logger } from 'pino';
import type { Database } from '../db/database.js';
import { type AttachOptions, attachBot, definitions } from '../discord/bot.js';
import { createClient, inviteLink, type Shards } from '../discord/client.js';
import { registerCommands } from '../discord/register.js';
import { explainClose, explainLogin } from './discord-failure.js';
import { HostError } from './host-error.js';
import { createLog } from './log.js';
import { DEFAULT_RATE_PER_SECOND } from './settings.js';

const REGISTER_RETRY_MS = 60_000;

export interface BotOptions extends Partial<AttachOptions> {
  db: Database;
  token: string;
  apiUrl: string;
  shards?: Shards;
}

export interface RunningBot {
  client: Client<true>;
  inviteLink: string;
  /** Resolves if Discord closes the gateway for good. The bot hears nothing after that, so the process should end. */
  failure: Promise<HostError>;
  /** Settles whatever is past its deadline, now. */
  sweep(): Promise<void>;
  /** Resolves when no interaction is under way. */
  idle(): Promise<void>;
  /** Finishes what is under way, then disconnects. The database stays open. */
  stop(): Promise<void>;
}

function watchGateway(client: Client, log: Logger): Promise<HostError> {
  client.on(Events.Error, (err) => log.error({ err }, 'client error'));
  client.on(Events.Warn, (warning) => log.warn(warning));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'gateway error'));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'gateway closed'));
  client.on(Events.ShardResume, (shard, replayed) => log.info({ shard, replayed }, 'gateway resumed'));
  return new Promise((resolve) => client.once(Events.ShardDisconnect, ({ code }) => resolve(explainClose(code))));
}

async function logIn(
  client: Client,
  { token, apiUrl }: BotOptions,
  failure: Promise<HostError>,
): Promise<Client<true>> {
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  const login = client.login(token).then(
    () => ready,
    (error: unknown) => explainLogin(error, apiUrl),
  );
  const outcome = await Promise.race([failure, login]);
  if (outcome instanceof HostError) throw outcome;
  return outcome;
}

/** Only a refusal is fatal. If Discord merely fails to answer, the commands that it already has still work. */
async function keepRegistered(client: Client<true>, log: Logger): Promise<void> {
  try {
    const changed = await registerCommands(client.rest, client.application.id, definitions);
    log.debug({ changed }, 'commands registered');
  } catch (err) {
    if (err instanceof DiscordAPIError) throw new HostError(`Discord refused the commands (${err.message}).`);
    log.warn({ err }, 'commands not registered; trying again in a minute');
    const retry = () => client.isReady() && keepRegistered(client, log).catch((err) => log.error({ err }));
    setTimeout(retry, REGISTER_RETRY_MS).unref();
  }
}

/** Starts the whole bot and resolves once it answers commands. The playground, tests and benchmarks start it here too. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { token, shards, log = createLog({ level: 'warn', token }), ...rest } = options;
  const client = createClient({ apiUrl: options.apiUrl, shards });
  const failure = watchGateway(client, log);
  const bot = attachBot(client, {
    ...rest,
    log,
    links: options.links ?? {},
    ratePerSecond: options.ratePerSecond ?? DEFAULT_RATE_PER_SECOND,
  });

  let stopping: Promise<void> | undefined;
  const stop = () => {
    stopping ??= bot.stop().finally(() => client.destroy());
    return stopping;
  };
  try {
    const online = await logIn(client, options, failure);
    await keepRegistered(online, log);
    return { ...bot, stop, client: online, inviteLink: inviteLink(online.application.id), failure };
  } catch (error) {
    await stop();
    throw error;
  }
}
