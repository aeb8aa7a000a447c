import { type DestinationStream, type Logger, pino } from 'pino';

const HIDDEN = '[hidden]';
/** A shorter secret would also match ordinary words. Where one can occur, in a URL, a pattern catches it. */
const MIN_LITERAL_SECRET_LENGTH = 12;

/** In each, the first group stays and the rest is the secret. */
const SECRET_PATTERNS = [
  /(\/(?:interactions|webhooks)\/\d+\/)[^/?\s"\\]+/g,
  /(:\/\/[^:/\s"\\]*:)[^/\s"\\]+(?=@)/g,
  /([?&]password=)[^&\s"\\]+/g,
  /("\w*(?:token|password|authorization)":")(?:[^"\\]|\\.)*/gi,
  // The same inside a text, as in the parameters that a failed query's message lists.
  /(\\"token\\":\\")[^"\\]+/g,
];

export interface LogOptions {
  level?: string;
  token?: string;
  databaseUrl?: string;
  destination?: DestinationStream;
}

/** Returns a function that takes the bot's token, interaction tokens and database passwords out of a text. */
export function secretHider({ token, databaseUrl }: LogOptions): (text: string) => string {
  const literals = [token, databaseUrl && new URL(databaseUrl).password].filter(
    (secret): secret is string => secret !== undefined && secret.length >= MIN_LITERAL_SECRET_LENGTH,
  );
  return (text) => {
    const withoutLiterals = literals.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
    return SECRET_PATTERNS.reduce((rest, pattern) => rest.replace(pattern, `$1${HIDDEN}`), withoutLiterals);
  };
}

/** A failed call carries its whole request, pictures included, and a failed query its parameters. */
function serializeError(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { requestBody: _body, params, ...rest } = pino.stdSerializers.err(error);
  if (params === undefined) return rest;
  // drizzle repeats them in its message, and they may hold a match's secret seed and picks.
  const hide = (text: string) => text.replaceAll(`params: ${params}`, `params: ${HIDDEN}`);
  return { ...rest, message: hide(rest.message), stack: hide(rest.stack) };
}

/** JSON lines on standard error. Secrets are taken out of the finished line, so no call site can leak one. */
export function createLog(options: LogOptions = {}): Logger {
  return pino(
    {
      level: options.level ?? 'info',
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: serializeError, error: serializeError },
      hooks: { streamWrite: secretHider(options) },
    },
    options.destination ?? process.stderr,
  );
}
