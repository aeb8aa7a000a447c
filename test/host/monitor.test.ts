import { expect, onTestFinished, test } from 'vitest';
import { Link } from '../../src/discord/link.js';
import { createLog } from '../../src/host/log.js';
import { startMonitor } from '../../src/host/monitor.js';
import { openTestDatabase } from '../support/database.js';
import { startTestDiscord } from '../support/player.js';

test('readiness and the gauges follow the gateway and the database; health does not', async () => {
  const [database, discord] = [await openTestDatabase(), await startTestDiscord()];
  onTestFinished(discord.close);
  const monitor = await startMonitor(database.db, { host: '127.0.0.1', port: 0 });
  onTestFinished(monitor.close);
  const get = async (path: string) => {
    const response = await fetch(monitor.url + path);
    return `${response.status} ${await response.text()}`;
  };
  expect(await get('/readyz')).toBe('503 gateway not connected\n');

  let nowMs = 0;
  const link = new Link({ ...discord, log: createLog({ level: 'silent' }), now: () => nowMs });
  onTestFinished(() => link.close());
  await link.gateway.connect();
  monitor.watch(link);
  discord.standIn.faults.ban(3_600_000);
  await link.api.inAnswer.post('/interactions/1/token/callback', { auth: false }).catch(() => {});
  expect(await get('/readyz')).toBe('503 Discord refuses calls from this address\n');
  nowMs += 3_601_000;
  await discord.until(async () => (await get('/readyz')) === '200 ready\n');
  monitor.onAnswered({ kind: 'command', name: 'fight', outcome: 'shed', durationMs: 40 });
  expect((await get('/metrics')).split('\n')).toEqual(
    expect.arrayContaining([
      'dicehold_interactions_total{kind="command",name="fight",outcome="shed"} 1',
      'dicehold_answer_seconds_bucket{le="0.025",kind="command"} 0',
      'dicehold_answer_seconds_bucket{le="0.05",kind="command"} 1',
      'dicehold_shard_up{shard="0"} 1',
      'dicehold_database_up 1',
    ]),
  );

  await database.close();
  expect(await get('/readyz')).toBe('503 database not answering\n');
  discord.standIn.faults.closeGateway(4004);
  await discord.until(async () => (await get('/readyz')) === '503 gateway not connected\n');
  expect(await get('/metrics')).toMatch(/dicehold_shard_up\{shard="0"\} 0[\s\S]*dicehold_database_up 0/);
  expect(await get('/healthz')).toBe('200 ok\n');

  const taken = { host: '127.0.0.1', port: Number(new URL(monitor.url).port) };
  await expect(startMonitor(database.db, taken)).rejects.toThrow('choose another METRICS_PORT');
});
