import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { download, isTrustedSource } from '../../src/discord/attachments.js';

const asked = [];
const ROUTES = {
  '/file': (response) => response.end('hello'),
  '/moved': (response) => response.writeHead(302, { location: '/file' }).end(),
  '/gone': (response) => response.writeHead(404).end('no'),
  '/large': (response) => response.end(Buffer.alloc(1024 * 1024 + 1)),
  '/stalled': (response) => response.write('hel'),
};
const server = createServer((request, response) => {
  asked.push(request.url);
  ROUTES[request.url](response);
});
let origin = '';

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close().closeAllConnections());

const fetchFrom = (path, { apiUrl = `${origin}/api`, sizeBytes = 5, timeoutMs = 20_000 } = {}) => {
  asked.length = 0;
  return download({ name: 'a.csv', url: origin + path, sizeBytes }, apiUrl, timeoutMs);
};

// Only the text of these addresses is judged; nothing is sent to them.
test.each([
  ['https://cdn.discordapp.com/attachments/1/2/a.csv?ex=1', true],
  ['https://media.discordapp.net/attachments/1/2/a.csv', true],
  ['https://proxy.invalid/files/a.csv', true],
  ['https://proxy.invalid:8443/files/a.csv', false],
  ['http://cdn.discordapp.com/a.csv', false],
  ['https://cdn.discordapp.com.other.invalid/a.csv', false],
  ['https://cdn.discordapp.com@other.invalid/a.csv', false],
  ['blob:https://cdn.discordapp.com/a', false],
  ['a.csv', false],
])('%s is trusted: %s', (url, isTrusted) => {
  expect(isTrustedSource(url, 'https://proxy.invalid/api')).toBe(isTrusted);
});

test('a file at the origin of the API is fetched', async () => {
  expect(String(await fetchFrom('/file'))).toBe('hello');
});

test('another origin, or a stated size over the limit, is refused without a request', async () => {
  await expect(fetchFrom('/file', { apiUrl: 'https://proxy.invalid/api' })).rejects.toThrow('attachment-elsewhere');
  expect(asked).toEqual([]);
  await expect(fetchFrom('/file', { sizeBytes: 2_000_000 })).rejects.toThrow('attachment-too-large');
  expect(asked).toEqual([]);
});

test('a redirect is not followed', async () => {
  await expect(fetchFrom('/moved')).rejects.toThrow('attachment-not-fetched');
  expect(asked).toEqual(['/moved']);
});

test('a file that is gone, larger than it claimed or never finished is refused', async () => {
  await expect(fetchFrom('/gone')).rejects.toThrow('attachment-not-fetched');
  await expect(fetchFrom('/large')).rejects.toThrow('attachment-too-large');
  await expect(fetchFrom('/stalled', { timeoutMs: 100 })).rejects.toThrow('attachment-not-fetched');
});
