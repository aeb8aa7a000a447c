import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between the bot and the test's database, and can fall silent as a broken network does, closing nothing. */
export async function startRelay(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let isSilent = false;
  function forward(from: Socket, to: Socket) {
    sockets.add(from);
    from.on('data', (data) => isSilent || to.write(data));
    from.on('error', () => {});
    from.on('close', () => isSilent || to.destroy());
  }
  const server = createServer((bot) => {
    const database = connect(Number(port), hostname);
    forward(bot, database);
    forward(database, bot);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  function mend() {
    isSilent = false;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  onTestFinished(() => {
    mend();
    server.close();
  });
  return {
    url: Object.assign(new URL(databaseUrl), { port: (server.address() as AddressInfo).port }).href,
    cut() {
      isSilent = true;
    },
    mend,
  };
}
