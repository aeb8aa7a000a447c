import { DatabaseSetupError } from './errors.js';

/** Options for other drivers that change nothing here, and those that Dicehold must set itself. */
const IGNORED = new Set([
  ...['pool_timeout', 'socket_timeout', 'statement_cache_size', 'uselibpqcompat', 'supa', 'gssencmode', 'keepalives'],
  ...['datestyle', 'timezone', 'client_encoding', 'application_name'],
]);
const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full', 'true', 'false'];
const DURATIONS = ['idle_timeout', 'connect_timeout', 'max_lifetime', 'keep_alive', 'cancel_timeout'];
const MAX_CONNECTIONS = 10_000;

function refuse(option: string, rule: string): never {
  throw new DatabaseSetupError(`DATABASE_URL has the option "${option}", which ${rule}.`);
}

/** An option as our driver spells it, or nothing if it can be left out. */
function translate(name: string, value: string): [string, string] | undefined {
  if (IGNORED.has(name.toLowerCase())) return undefined;
  switch (name) {
    case 'pgbouncer':
      return value === 'true' ? ['prepare', 'false'] : undefined;
    case 'schema':
    case 'currentSchema':
      return value === 'public' ? undefined : refuse(name, 'must be "public": give Dicehold a database of its own');
    case 'connection_limit':
    case 'max':
      if (/^[1-9]\d*$/.test(value) && Number(value) <= MAX_CONNECTIONS) return ['max', value];
      return refuse(name, `must be a whole number from 1 to ${MAX_CONNECTIONS}`);
    case 'sslaccept':
      return ['sslmode', value === 'strict' ? 'verify-full' : 'require'];
    case 'ssl':
    case 'sslmode':
      // "require" encrypts without checking the certificate.
      if (value === 'no-verify') return [name, 'require'];
      return SSL_MODES.includes(value) ? [name, value] : refuse(name, `must be one of ${SSL_MODES.join(', ')}`);
    case 'prepare':
      return ['true', 'false', 'disable'].includes(value) ? [name, value] : refuse(name, 'must be true or false');
    default:
      if (![...DURATIONS, 'min', 'max_pipeline'].includes(name) || /^(\d+(\.\d+)?|false)$/.test(value))
        return [name, value];
      return refuse(name, 'must be a number');
  }
}

/** Hosts hand out URLs with the options of whichever driver they expect. Ours would pass those on to the server. */
export function driverUrl(given: string): string {
  const [address = ''] = given.split('?');
  const options = [...new URL(given).searchParams].map(([name, value]) => translate(name, value));
  const query = new URLSearchParams(options.filter((option) => option !== undefined)).toString();
  return query ? `${address}?${query}` : address;
}
