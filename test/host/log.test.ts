import { DiscordAPIError } from 'discord.js';
import { DrizzleQueryError } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { createLog } from '../../src/host/log.js';

const token = 'MTIzNDU2.abcdef.a-bot-token';
const databaseUrl = 'postgres://dicehold:a-long-password@127.0.0.1/dicehold';

function logged(fields: object, message = 'it happened') {
  let line = '';
  const write = (text: string) => {
    line = text;
  };
  createLog({ token, databaseUrl, destination: { write } }).error(fields, message);
  return line;
}

test('a line is JSON with a level, a time, the fields and the error', () => {
  expect(JSON.parse(logged({ reference: 'AB12', err: new Error('broke') }))).toMatchObject({
    level: 'error',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    reference: 'AB12',
    err: { message: 'broke', stack: expect.stringContaining('log.test') },
  });
});

test.each([
  [token, { deep: [{ header: `Bot ${token}` }] }],
  ['a-long-password', { err: new Error('outer', { cause: new Error('login with a-long-password') }) }],
  ['p@ss', { url: 'postgres://other:p@ss@127.0.0.1/x' }],
  ['short', { url: 'postgres://127.0.0.1/x?password=short&max=1' }],
  ['aW50ZXJh', { url: 'http://127.0.0.1/api/v10/webhooks/123/aW50ZXJh/messages/@original' }],
  ['aW50ZXJh', { board: { messageId: '1', token: 'aW50ZXJh' } }],
  ['aW50ZXJh', { err: new Error('Failed query: update "matches"\nparams: [{"token":"aW50ZXJh"}],7') }],
  ['cret', { password: 'se"cret' }],
])('%s stays out of the log', (secret, fields) => {
  const line = logged(fields);
  expect(line).not.toContain(secret);
  expect(JSON.parse(line).msg).toBe('it happened');
});

test('a failed call to Discord is logged without its token or its files', () => {
  const url = 'http://127.0.0.1/api/v10/interactions/123/aW50ZXJh/callback';
  const files = [{ name: 'card.webp', data: Buffer.alloc(50_000) }];
  const line = logged({
    err: new DiscordAPIError({ code: 10062, message: 'Unknown' }, 10062, 404, 'POST', url, { files }),
  });
  expect(JSON.parse(line).err).toMatchObject({ code: 10062, url: url.replace('aW50ZXJh', '[hidden]') });
  expect(line.length).toBeLessThan(5_000);
});

test("a failed query's parameters stay out of the log, and its cause stays in", () => {
  const lines = [];
  const err = new DrizzleQueryError('insert into matches', ['the-seed', '{"move":"defend"}'], new Error('disk full'));
  createLog({ destination: { write: (line) => lines.push(line) } }).error({ err }, 'interaction failed');
  expect(lines.join()).toMatch(/insert into matches.*disk full/);
  expect(lines.join()).not.toMatch(/the-seed|defend/);
});
