import { WebSocketShardEvents as Shard } from '@discordjs/ws';
import { type APIApplication, DiscordAPIError, RateLimitError, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.js';
import type { Database } from '../db/database.js';
import { type AttachedBot, type AttachOptions, attachBot } from '../discord/bot.js';
import { inviteLink } from '../discord/invite.js';
import { Link } from '../discord/link.js';
import { definitionsOf, registerCommands } from '../discord/register.js';
import type { Shards } from '../game/clock/shards.js';
import { explainClose, explainLogin, explainRateLimit } from './discord-failure.js';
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
  link: Link;
  /** As Discord shows it. */
  name: string;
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

function watchGateway({ gateway }: Link, log: Logger): Promise<HostError> {
  gateway.on(Shard.Resumed, ({ shardId }) => log.info({ shard: shardId }, 'gateway resumed'));
  return new Promise((resolve) =>
    gateway.on(Shard.Closed, ({ code, shardId }) => {
      const failure = explainClose(code);
      if (failure) resolve(failure);
      else log.info({ shard: shardId, code }, 'gateway closed');
    }),
  );
}

/** Only a refusal is fatal. If Discord merely fails to answer, the commands that it already has still work. */
async function keepRegistered(link: Link, applicationId: string, log: Logger, isStopped: () => boolean): Promise<void> {
  try {
    const changed = await registerCommands(link.api.asBot, applicationId, definitionsOf(commands));
    log.debug({ changed }, 'commands registered');
  } catch (err) {
    if (err instanceof DiscordAPIError) throw new HostError(`Discord refused the commands (${err.message}).`);
    if (err instanceof RateLimitError) throw explainRateLimit(err);
    log.warn({ err }, 'commands not registered; trying again in a minute');
    const retry = () =>
      isStopped() || keepRegistered(link, applicationId, log, isStopped).catch((err) => log.error({ err }));
    setTimeout(retry, REGISTER_RETRY_MS).unref();
  }
}

/** Starts the whole bot and resolves once it answers commands. The playground, tests and benchmarks start it here too. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { token, shards, log = createLog({ level: 'warn', token }), ...others } = options;
  const { apiUrl, now = Date.now, links = {}, ratePerSecond = DEFAULT_RATE_PER_SECOND } = options;
  const link = new Link({ apiUrl, token, shards, log, now });
  const failure = watchGateway(link, log);
  const explained = (error: unknown) => Promise.reject(explainLogin(error, apiUrl));

  let bot: AttachedBot | undefined;
  let stopping: Promise<void> | undefined;
  const stop = () => {
    stopping ??= Promise.resolve(bot?.stop()).finally(() => link.close());
    return stopping;
  };
  try {
    const application = (await link.api.asBot.get(Routes.currentApplication()).catch(explained)) as APIApplication;
    const applicationId = application.id;
    bot = attachBot(link, { ...others, commands, applicationId, log, links, ratePerSecond });
    // Before logging in, so that a start that fails over and over uses up none of the day's logins.
    await keepRegistered(link, applicationId, log, () => stopping !== undefined);
    const closed = await Promise.race([failure, link.gateway.connect().catch(explained)]);
    if (closed) throw closed;
    const name = application.bot?.username ?? application.name;
    return { ...bot, stop, link, name, inviteLink: inviteLink(applicationId), failure };
  } catch (error) {
    await stop();
    throw error;
  }
}
