import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Faults } from './faults.js';
import type { Files } from './files.js';
import { readBody } from './read-body.js';
import { Refusal, type Violation } from './refusal.js';
import { type Handlers, ROUTES, type RouteName } from './routes.js';

const RETRY_AFTER_S = 0.05;

/** Looks over a body that the bot sent, given its route as `METHOD /path/{variable}`; returns what is wrong with it. */
export type Inspector = (route: string, body: unknown) => string | undefined;

export interface Traffic {
  /** Requests by route, failed ones included. */
  calls: Record<RouteName, number>;
  /** How many refusals carried each of Discord's codes, the bot's fault or not. */
  refusals: Record<number, number>;
  total: number;
  inFlight: number;
  /** How many have been opened, the gateway's included. */
  connections: number;
}

interface Needs {
  token: string;
  handlers: Handlers;
  files: Files;
  faults: Faults;
  inspect?: Inspector;
  report(violation: Violation): void;
}

const MATCHERS = (Object.keys(ROUTES) as RouteName[]).map((name) => ({
  name,
  pattern: new RegExp(`^${ROUTES[name].replace(' ', ' /api/v10').replace(/\{\w+\}/g, '([^/]+)')}$`),
  hasOwnToken: ROUTES[name].includes('_token}'),
}));

function respond(response: ServerResponse, status: number, body: unknown, headers: object = {}): void {
  if (body === undefined) response.writeHead(204).end();
  else response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/** Discord's REST API and CDN: routing, authorization, injected faults, and the record of what the bot got wrong. */
export function createRest({ token, handlers, files, faults, inspect, report }: Needs) {
  const calls = Object.fromEntries(MATCHERS.map(({ name }) => [name, 0])) as Traffic['calls'];
  const traffic: Traffic = { calls, refusals: {}, total: 0, inFlight: 0, connections: 0 };

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '', query = ''] = (request.url ?? '').split('?');
    const line = `${request.method} ${path.replaceAll('%40', '@')}`;
    const route = MATCHERS.find(({ pattern }) => pattern.test(line));
    try {
      if (!route) throw new Refusal('unknownRoute', { isBug: path.startsWith('/api/') });
      const { name, pattern, hasOwnToken } = route;
      calls[name] += 1;
      if (!hasOwnToken && request.headers.authorization !== `Bot ${token}`) throw new Refusal('unauthorized');
      const params = pattern.exec(line)?.slice(1) ?? [];
      const { body, uploads } = await readBody(request);
      const mismatch = body === undefined ? undefined : inspect?.(ROUTES[name], body);
      if (mismatch) report({ route: name, code: 0, message: mismatch });

      if (faults.banLeftMs > 0) {
        const retryAfter = String(Math.ceil(faults.banLeftMs / 1000));
        return void response.writeHead(429, { 'retry-after': retryAfter }).end('error code: 1015');
      }
      const fault = faults.draw(name, hasOwnToken ? params[1] : undefined);
      if (fault === '429') {
        const limited = { message: 'You are being rate limited.', retry_after: RETRY_AFTER_S, global: false };
        return respond(response, 429, limited, { 'retry-after': RETRY_AFTER_S, 'x-ratelimit-scope': 'user' });
      }
      if (fault === '500') return respond(response, 500, { message: '500: Internal Server Error', code: 0 });
      if (fault === 'close') return void request.socket.end();
      const result = fault === 'dropBefore' ? undefined : handlers[name]({ params, query, body, uploads });
      if (fault) request.socket.resetAndDestroy();
      else respond(response, 200, result);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        report({ route: route?.name ?? line, code: 0, message: `The stand-in failed: ${String(error)}` });
        return respond(response, 500, { message: '500: Internal Server Error', code: 0 });
      }
      traffic.refusals[error.code] = (traffic.refusals[error.code] ?? 0) + 1;
      if (error.isBug) report({ route: route?.name ?? line, code: error.code, message: error.message });
      respond(response, error.status, error.body);
    }
  }

  const listener: RequestListener = async (request, response) => {
    const file = files.get(request.url?.match(/^\/attachments\/(\d+)\//)?.[1] ?? '');
    if (file) {
      const headers = { 'content-type': file.attachment.contentType, 'content-length': file.data.length };
      response.writeHead(200, headers).end(file.data);
      return;
    }
    traffic.total += 1;
    traffic.inFlight += 1;
    await serve(request, response);
    traffic.inFlight -= 1;
  };

  return { listener, traffic };
}
