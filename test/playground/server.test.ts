import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/server.js';
import { button, row, setUp } from './bare-bot.js';

async function open() {
  const kit = await setUp();
  const { url, close } = await startPlayground({ standIn: kit.discord.standIn });
  onTestFinished(close);
  const { port } = new URL(url);

  async function head(path, headers = {}) {
    const [response] = await once(get({ host: '127.0.0.1', port, path, headers, agent: false }), 'response');
    return response.resume();
  }

  async function visit(options: object = { origin: url }) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket`, options);
    const heard = [];
    socket.on('message', (data) => heard.push(JSON.parse(String(data))));
    await once(socket, 'open');
    let lastId = 0;
    async function ask(request) {
      const id = ++lastId;
      socket.send(JSON.stringify({ id, request }));
      return (await kit.discord.until(() => heard.find((it) => it.id === id))).result;
    }
    return { socket, heard, ask };
  }
  return { ...kit, url, port, head, visit };
}

test('the page is served only under its own host and origin, with a policy that allows no other', async () => {
  const { head, port, url } = await open();
  const page = await head('/');
  expect(page.statusCode).toBe(200);
  expect(page.headers['content-security-policy']).toContain("default-src 'none'");
  expect((await head('/', { host: `localhost:${port}` })).statusCode).toBe(200);
  expect((await head('/main.js', { origin: url })).statusCode).toBe(200);
  expect((await head('/', { host: `other.example:${port}` })).statusCode).toBe(403);
  expect((await head('/', { origin: 'http://other.example' })).statusCode).toBe(403);
});

test('nothing outside the built page is served', async () => {
  const { head } = await open();
  for (const path of ['/../src/package-root.js', '/..%2Fsrc%2Fpackage-root.js', '/missing.js', '/attachments/1/a']) {
    expect((await head(path)).statusCode, path).toBe(404);
  }
});

test('the socket opens only for the page itself', async () => {
  const { visit, port } = await open();
  const other = `other.example:${port}`;
  for (const options of [
    {},
    { origin: 'null' },
    { origin: `http://${other}` },
    { origin: `http://${other}`, headers: { host: other } },
  ]) {
    await expect(visit(options)).rejects.toThrow('403');
  }
});

test("a private message never reaches another player's page, which cannot use it either", async () => {
  const { visit, client } = await open();
  client.on('interactionCreate', (it) => it.reply({ content: 'Psst', components: [row(button('a'))], flags: 64 }));
  const [alice, bob] = [await visit(), await visit()];
  await alice.ask({ kind: 'sit', player: 'Alice', isDm: false });
  await bob.ask({ kind: 'sit', player: 'Bob', isDm: false });
  await alice.ask({ kind: 'run', line: '/ping', values: {} });
  const messageId = alice.heard.find((it) => it.kind === 'message').message.id;
  expect(await bob.ask({ kind: 'press', messageId, customId: 'a' })).toEqual({ blocked: 'That message is gone.' });
  await bob.ask({ kind: 'sit', player: 'Bob', isDm: false });
  expect(JSON.stringify(bob.heard)).not.toContain('Psst');
});

test('an uploaded page is a download, never a page', async () => {
  const { head, discord } = await open();
  const { url } = discord.standIn.files.add({ name: 'a.html', data: '<h1>Hi</h1>' });
  const { headers } = await head(new URL(url).pathname);
  expect(headers).toMatchObject({ 'content-type': 'application/octet-stream', 'content-disposition': 'attachment' });
});

test('bad requests are refused and the server carries on', async () => {
  const { visit, head } = await open();
  const { ask, socket } = await visit();
  expect(await ask({ kind: 'run', line: '/ping', values: {} })).toEqual({ blocked: 'Choose a player first.' });
  expect((await ask({ kind: 'run', line: 'x'.repeat(8001), values: {} })).blocked).toContain('at most 8000');
  socket.send('{');
  expect((await once(socket, 'close'))[0]).toBe(1008);
  expect((await head('/')).statusCode).toBe(200);
});
