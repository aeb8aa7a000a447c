import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import type { DatabaseLocation } from '../db/connection.js';
import { errorCode } from '../db/errors.js';
import { driverUrl } from '../db/server-url.js';
import { HostError } from './host-error.js';

const DEFAULT_API_URL = 'https://discord.com/api';
export const DEFAULT_RATE_PER_SECOND = 5;
export const MISSING_TOKEN =
  'DISCORD_TOKEN is not set, and with NODE_ENV=production the playground does not take its place.';
export const MISSING_PRIVACY_URL =
  'PRIVACY_URL is not set: Discord requires every bot to link to a privacy policy (see docs/privacy.md).';
const MAX_SHARDS = 4096;
const MAX_RATE_PER_SECOND = 10_000;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

// Each message finishes a sentence that starts with the setting's name. None repeats the value: it may be a secret.
function wholeNumber(min: number, max: number) {
  const isValid = (text: string) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return z.string().refine(isValid, `must be a whole number from ${min} to ${max}`).transform(Number);
}

function webAddress(example: string) {
  // Discord takes no longer address on a button.
  const error = `must be a web address of at most 512 characters, such as ${example}`;
  return z.url({ protocol: /^https?$/, error }).max(512, error);
}

function expandShardRange(range: string): number[] {
  const [first = 0, last = first] = range.split('-').map(Number);
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

const variables = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .refine((token) => /^[\w.\-+/=]+$/.test(token), 'is not a bot token: copy it again from the Developer Portal')
    .optional(),
  DATABASE_URL: z
    .string()
    .refine(
      (url) => /^postgres(ql)?:\/\//.test(url) && URL.canParse(url) && !url.includes('#'),
      'must look like postgres://user:password@host:5432/name, with any #, / or ? in the password percent-encoded',
    )
    .optional(),
  DATA_DIR: z.string().default('data'),
  DISCORD_API_URL: webAddress(DEFAULT_API_URL)
    .transform((url) => url.replace(/\/+$/, ''))
    .refine((url) => !/\/v\d+$|[?#]/.test(url), `must end before the /v10, as ${DEFAULT_API_URL} does`)
    .default(DEFAULT_API_URL),
  NODE_ENV: z.string().optional(),
  SHARD_IDS: z
    .string()
    .transform((list) => list.split(',').map((range) => range.trim()))
    .refine(
      (ranges) => ranges.every((range) => /^\d{1,4}(-\d{1,4})?$/.test(range) && expandShardRange(range).length > 0),
      'must list shards, such as 0,1 or 0-7',
    )
    .transform((ranges) => [...new Set(ranges.flatMap(expandShardRange))])
    .optional(),
  SHARD_COUNT: wholeNumber(1, MAX_SHARDS).optional(),
  RATE_LIMIT_PER_SECOND: z
    .string()
    .refine(
      (text) => /^\d+(\.\d+)?$/.test(text) && Number(text) <= MAX_RATE_PER_SECOND,
      `must be a number from 0 (no limit) to ${MAX_RATE_PER_SECOND}`,
    )
    .transform(Number)
    .default(DEFAULT_RATE_PER_SECOND),
  PACKS_DIR: z.string().optional(),
  LANGUAGES_DIR: z.string().optional(),
  METRICS_PORT: wholeNumber(0, 65_535).optional(),
  METRICS_HOST: z.union([z.ipv4(), z.ipv6()], 'must be an IP address, such as 127.0.0.1').default('127.0.0.1'),
  PLAYGROUND_PORT: wholeNumber(0, 65_535).optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .optional(),
  PRIVACY_URL: webAddress('https://example.com/privacy').optional(),
  SUPPORT_URL: webAddress('https://example.com/help').optional(),
});

export const SETTING_NAMES = Object.keys(variables.shape);

type Environment = Record<string, string | undefined>;

function chooseShards(ids: number[] | undefined, count: number | undefined) {
  if (count === undefined) {
    if (ids) throw new HostError('SHARD_IDS needs SHARD_COUNT, the number of shards across all processes.');
    return undefined;
  }
  if (ids?.some((id) => id >= count))
    throw new HostError(`SHARD_IDS must be below SHARD_COUNT: from 0 to ${count - 1}.`);
  return { ids: ids ?? expandShardRange(`0-${count - 1}`), count };
}

/** An empty variable counts as unset. */
export function parseSettings(environment: Environment) {
  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]));
  const { data: env, error } = variables.safeParse(given);
  if (error) throw new HostError(`${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}.`);
  const dataDir = resolve(env.DATA_DIR);
  const database: DatabaseLocation = env.DATABASE_URL ? { url: driverUrl(env.DATABASE_URL) } : { dataDir };
  return {
    token: env.DISCORD_TOKEN,
    apiUrl: env.DISCORD_API_URL,
    database,
    dataDir,
    production: env.NODE_ENV === 'production',
    shards: chooseShards(env.SHARD_IDS, env.SHARD_COUNT),
    ratePerSecond: env.RATE_LIMIT_PER_SECOND,
    packsDir: env.PACKS_DIR && resolve(env.PACKS_DIR),
    languagesDir: env.LANGUAGES_DIR && resolve(env.LANGUAGES_DIR),
    metrics: env.METRICS_PORT === undefined ? undefined : { host: env.METRICS_HOST, port: env.METRICS_PORT },
    playgroundPort: env.PLAYGROUND_PORT,
    logLevel: env.LOG_LEVEL,
    links: { privacy: env.PRIVACY_URL, support: env.SUPPORT_URL },
  };
}

export type Settings = ReturnType<typeof parseSettings>;

function readEnvFile(path: string): Environment {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return {};
    throw new HostError(`${path} cannot be read (${errorCode(error)}).`);
  }
  // PowerShell writes UTF-16, in which dotenv would silently find nothing.
  if (bytes.includes(0)) throw new HostError(`${path} is saved as UTF-16: save it again as UTF-8.`);
  return parse(bytes);
}

/** A variable of the environment wins over `.env`, unless it is empty, as hosting panels leave those that they list. */
export function loadSettings(environment: Environment = process.env, envFile = resolve('.env')): Settings {
  const filled = Object.entries(environment).filter(([, value]) => value?.trim());
  return parseSettings({ ...readEnvFile(envFile), ...Object.fromEntries(filled) });
}
