import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { packagePath } from '../package-root.js';
import { type Person, type Push, type Result, request } from './protocol.js';
import type { StandIn } from './stand-in/index.js';
import { gatherPeople, Visit } from './visit.js';

/** Room for the largest upload in base64. */
const MAX_FRAME_BYTES = 15 * 2 ** 20;

const PAGE_TYPES = new Map([
  ['html', 'text/html; charset=utf-8'],
  ['js', 'text/javascript; charset=utf-8'],
  ['css', 'text/css; charset=utf-8'],
  ['svg', 'image/svg+xml'],
  ['woff2', 'font/woff2'],
]);

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-cache',
};

const envelope = z.object({ id: z.int(), request: z.unknown() });

/** The Host check stops DNS rebinding; the Origin check stops other sites' scripts. */
function isOwn({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const isOwnHost = host === `127.0.0.1${port}` || host === `localhost${port}`;
  return isOwnHost && (origin === undefined || origin === `http://${host}`);
}

async function serve(standIn: StandIn, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
  const send = (status: number, body: string | Buffer, headers: object = {}) => {
    response.writeHead(status, { ...HEADERS, 'content-type': 'text/plain; charset=utf-8', ...headers }).end(body);
  };
  if (!isOwn(incoming)) return send(403, 'The playground answers only its own address.');
  if (incoming.method !== 'GET' && incoming.method !== 'HEAD') return send(405, 'Only GET.', { allow: 'GET, HEAD' });
  const [path = ''] = (incoming.url ?? '').split('?');

  const file = standIn.files.get(path.match(/^\/attachments\/(\d+)\//)?.[1] ?? '');
  if (file) {
    const { contentType } = file.attachment;
    const disposition = contentType.startsWith('image/') ? 'inline' : 'attachment';
    const headers = {
      'content-type': contentType,
      'content-disposition': disposition,
      'cache-control': 'max-age=3600',
    };
    return send(200, file.data, headers);
  }

  const [, name = '', extension = ''] = (path === '/' ? '/index.html' : path).match(/^\/([\w-]+\.(\w+))$/) ?? [];
  const type = PAGE_TYPES.get(extension);
  const body = type && (await readFile(packagePath('dist', 'playground', name)).catch(() => undefined));
  if (body) return send(200, body, { 'content-type': type });
  return send(404, path === '/' ? 'The page has not been built. Run: npm run build' : 'Not found.');
}

function host(socket: WebSocket, standIn: StandIn, people: Person[]): void {
  const push = (it: Push) => socket.send(JSON.stringify(it));
  const visit = new Visit(standIn, people, push);
  socket.on('close', visit.end);
  socket.on('error', () => socket.terminate());
  socket.on('message', async (data) => {
    try {
      const frame = envelope.parse(JSON.parse(String(data)));
      const parsed = request.safeParse(frame.request);
      const result: Result = parsed.success
        ? await visit.handle(parsed.data)
        : { blocked: parsed.error.issues[0]?.message };
      push({ kind: 'result', id: frame.id, result });
    } catch {
      socket.close(1008, 'That request could not be read.');
    }
  });
}

/** Serves, on loopback, a page that is a Discord channel on top of the stand-in. */
export async function startPlayground({ standIn, port = 0 }: { standIn: StandIn; port?: number }) {
  const people = gatherPeople(standIn);
  const server = createServer((incoming, response) => serve(standIn, incoming, response));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const sockets = new WebSocketServer({
    server,
    path: '/socket',
    maxPayload: MAX_FRAME_BYTES,
    verifyClient: ({ req }, decide) => decide(isOwn(req) && req.headers.origin !== undefined, 403),
  });
  sockets.on('connection', (socket) => host(socket, standIn, people));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
