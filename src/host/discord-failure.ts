import { DiscordAPIError, DiscordjsErrorCodes, GatewayCloseCodes } from 'discord.js';
import { errorCode } from '../db/errors.js';
import { HostError } from './host-error.js';

const BAD_TOKEN =
  'Discord rejected DISCORD_TOKEN: reset it on the Bot page of the Developer Portal and copy the new one.';

const CLOSE_ADVICE: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord rejected the shard: check SHARD_IDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]:
    'Discord needs more shards for this many servers: raise SHARD_COUNT, or leave it unset and start again.',
};

/** For a close after which discord.js does not reconnect. */
export function explainClose(code: number): HostError {
  const name = GatewayCloseCodes[code] ?? 'unknown';
  return new HostError(
    CLOSE_ADVICE[code] ?? `Discord closed the gateway for good (${code}, ${name}): upgrade Dicehold.`,
  );
}

/** For a first call to Discord that failed. */
export function explainLogin(error: unknown, apiUrl: string): HostError {
  const unauthorized = error instanceof DiscordAPIError && error.status === 401;
  if (unauthorized || errorCode(error) === DiscordjsErrorCodes.TokenInvalid) return new HostError(BAD_TOKEN);
  const said = (error instanceof Error && error.message) || errorCode(error) || 'no answer';
  if (said.startsWith('Not enough sessions')) return new HostError(`Discord allows no more logins today (${said}).`);
  const { origin } = new URL(apiUrl);
  return new HostError(`Discord cannot be reached at ${origin} (${said}): check the network and DISCORD_API_URL.`);
}
