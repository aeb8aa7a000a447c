import { once } from 'node:events';
import { createServer } from 'node:http';
import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { makeRequest } from '../../src/discord/transport.js';
import { withUploads } from '../../src/discord/upload.js';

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

test('files arrive byte for byte, whatever they hold or are called', async () => {
  const forms = [];
  const rest = await restTo(async (request, response) => {
    forms.push(await new Response(Buffer.concat(await request.toArray()), { headers: request.headers }).formData());
    response.writeHead(204).end();
  });
  const files = [
    { name: 'scene.jpg', data: Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)) },
    { name: 'a"\r\n.yaml', data: Buffer.from('\r\n--\r\n') },
  ];
  await rest.post('/here', withUploads({ content: '勇者' }, files));
  const [form] = forms;
  expect([...form.keys()]).toEqual(['payload_json', 'files[0]', 'files[1]']);
  expect([form.get('payload_json'), form.get('files[0]').type]).toEqual(['{"content":"勇者"}', 'image/jpeg']);
  for (const [index, { data }] of files.entries())
    expect(Buffer.from(await form.get(`files[${index}]`).arrayBuffer())).toEqual(data);
});
