import { Routes } from 'discord.js';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type Api, createApi } from '../../src/discord/api.js';
import { type StandIn, startStandIn } from '../../src/playground/stand-in/index.js';

let standIn: StandIn;
let api: Api;
beforeEach(async () => {
  standIn = await startStandIn();
  api = createApi(standIn.apiUrl, standIn.token);
});
afterEach(async () => {
  vi.useRealTimers();
  await api.close();
  await standIn.close();
});

test("calls with the bot's token wait after 50 in a second, and answers never do", async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const waits = [];
  for (const name of ['inAnswer', 'asBot']) {
    api[name].setToken(standIn.token).on('rateLimited', ({ global: isGlobal }) => {
      waits.push({ name, isGlobal, after: standIn.traffic.total });
      vi.advanceTimersByTime(2000);
    });
    for (let call = 0; call < 51; call++) await api[name].get(Routes.gatewayBot());
  }
  expect(waits).toEqual([{ name: 'asBot', isGlobal: true, after: 51 + 50 }]);
});

test('one connection serves calls that are half a minute apart, with either token', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  for (const rest of [api.asBot, api.inAnswer.setToken(standIn.token), api.asBot]) {
    await rest.get(Routes.gatewayBot());
    // The connection is free again only once the answer's end has been read.
    await new Promise(setImmediate);
    vi.advanceTimersByTime(30_000);
  }
  expect(standIn.traffic.connections).toBe(1);
});
