import { once } from 'node:events';
import { createServer } from 'node:http';
import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { makeRequest } from '../../src/discord/transport.js';

async function restTo(listener, options = {}) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return new REST({ api: `http://127.0.0.1:${server.address().port}`, makeRequest, ...options }).setToken('token');
}

test('a call goes out whole, and an answer that comes in pieces is read whole', async () => {
  const rest = await restTo(async (request, response) => {
    const { method, url, headers } = request;
    const body = Buffer.concat(await request.toArray()).toString();
    const answer = Buffer.from(JSON.stringify({ method, url, authorization: headers.authorization, body }));
    response.writeHead(200, { 'CONTENT-type': 'application/json' });
    for (const byte of answer) response.write(Buffer.of(byte));
    response.end();
  });
  expect(await rest.patch('/here', { body: { name: '勇者🐉' }, query: new URLSearchParams({ a: 'b' }) })).toEqual({
    method: 'PATCH',
    url: '/v10/here?a=b',
    authorization: 'Bot token',
    body: '{"name":"勇者🐉"}',
  });
});

test.each([
  ['no answer', () => {}],
  ['half an answer', (response) => response.writeHead(200, { 'content-type': 'application/json' }).write('{')],
])('a call that gets %s is given up and tried again', async (_, stall) => {
  let calls = 0;
  const listener = (_request, response) =>
    ++calls === 1 ? stall(response) : response.writeHead(200, { 'content-type': 'application/json' }).end('7');
  const rest = await restTo(listener, { timeout: 300, retries: 20 });
  expect([await rest.get('/here'), calls > 1]).toEqual([7, true]);
});
