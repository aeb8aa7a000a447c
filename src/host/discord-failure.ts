import { DiscordAPIError, GatewayCloseCodes, RateLimitError } from 'discord.js';
import { errorCode } from '../db/errors.js';
import { shutOutNotice } from '../discord/link.js';
import { HostError } from './host-error.js';

const BAD_TOKEN =
  'Discord rejected DISCORD_TOKEN: reset it on the Bot page of the Developer Portal and copy the new one.';

const CLOSE_ADVICE: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord rejected the shard: check SHARD_IDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]:
    'Discord needs more shards for this many servers: raise SHARD_COUNT, or leave it unset and start again.',
};

const OUT_OF_DATE = [
  GatewayCloseCodes.InvalidAPIVersion,
  GatewayCloseCodes.InvalidIntents,
  GatewayCloseCodes.DisallowedIntents,
];

/** `null` for a close after which discord.js reconnects. */
export function explainClose(code: number): HostError | null {
  const advice = OUT_OF_DATE.includes(code)
    ? `Discord closed the gateway for good (${code}, ${GatewayCloseCodes[code]}): upgrade Dicehold.`
    : CLOSE_ADVICE[code];
  return advice ? new HostError(advice) : null;
}

export function explainRateLimit({ retryAfter }: RateLimitError): HostError {
  return new HostError(shutOutNotice(Date.now() + retryAfter));
}

/** For a first call to Discord that failed. */
export function explainLogin(error: unknown, apiUrl: string): HostError {
  if (error instanceof DiscordAPIError && error.status === 401) return new HostError(BAD_TOKEN);
  if (error instanceof RateLimitError) return explainRateLimit(error);
  const said = (error instanceof Error && error.message) || errorCode(error) || 'no answer';
  if (said.startsWith('Not enough sessions')) return new HostError(`Discord allows no more logins today (${said}).`);
  const { origin } = new URL(apiUrl);
  return new HostError(`Discord cannot be reached at ${origin} (${said}): check the network and DISCORD_API_URL.`);
}
