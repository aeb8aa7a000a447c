import { DefaultRestOptions, type RateLimitData, REST, type RESTOptions } from 'discord.js';
import { Agent, errors } from 'undici';

/** An answer that has to wait longer than this comes too late. */
const LONGEST_ANSWER_WAIT_MS = 3000;
/** discord.js would sleep through any wait in silence, though a shared host's ban lasts for hours. */
const LONGEST_WAIT_MS = 60_000;
/** Left alone, a connection closes after 4 idle seconds, and most commands would begin with a handshake. */
const KEEP_ALIVE_MS = 60_000;
/** Every interaction token that is used for an edit leaves a queue behind. */
const HANDLER_SWEEP_MS = 30_000;

/** Discord's REST API. A call that would have to wait long is rejected with a `RateLimitError`. */
export interface Api {
  /** For calls with the bot's token, which keep to Discord's 50 a second. */
  asBot: REST;
  /** For calls with an interaction's token, which Discord exempts from that. */
  inAnswer: REST;
  close(): Promise<void>;
}

/** discord.js tries a call again after a reset, but not when a kept connection closes cleanly under it. */
const makeRequest: RESTOptions['makeRequest'] = (url, init) =>
  DefaultRestOptions.makeRequest(url, init).catch((error: unknown) => {
    throw error instanceof errors.SocketError ? Object.assign(error, { code: 'ECONNRESET' }) : error;
  });

/** `onShutOut` hears that Discord will take no answers for a time. */
export function createApi(apiUrl: string, token: string, onShutOut: (waitMs: number) => void = () => {}): Api {
  const agent = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS });

  function rejectOnRateLimit({ route, global: isGlobal, retryAfter }: RateLimitData): boolean {
    const isAnswer = route.startsWith('/interactions/');
    const isTooLong = retryAfter > (isAnswer ? LONGEST_ANSWER_WAIT_MS : LONGEST_WAIT_MS);
    if (isTooLong && (isAnswer || isGlobal)) onShutOut(retryAfter);
    return isTooLong;
  }

  const shared = { api: apiUrl, agent, makeRequest, rejectOnRateLimit, handlerSweepInterval: HANDLER_SWEEP_MS };
  return {
    asBot: new REST(shared).setToken(token),
    inAnswer: new REST({ ...shared, globalRequestsPerSecond: Number.POSITIVE_INFINITY }),
    close: () => agent.destroy(),
  };
}
