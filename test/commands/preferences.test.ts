import { describe, expect, test } from 'vitest';
import { attack } from '../../commands/attack.js';
import { fight } from '../../commands/fight.js';
import { play } from '../../commands/play.js';
import { preferences } from '../../commands/preferences.js';
import { settings } from '../../commands/settings.js';
import { callPlayer, withdrawCalls } from '../../src/game/calls/calls.js';
import { useTable } from '../support/table.js';

const table = useTable();

test('needs no character, and holds in every server', async () => {
  const ann = table.newcomer();
  const panel = await ann.run(preferences);
  expect([panel.isPrivate, panel.plain]).toEqual([true, expect.stringContaining("mentioned in the match's channel")]);
  await ann.pick(panel, 'Never call me');
  await ann.pick(panel, 'Language: English');
  await ann.press(panel, 'Play alone in private');
  const elsewhere = await ann.as({ guildId: null }).run(preferences);
  expect(elsewhere.plain).toMatch(/never called.*Only you see.*Language\nEnglish/s);
  expect((await ann.pick(panel, 'junk', 'preferences:calls')).refusal).toBe('unknown-control');
});

test('takes a time zone by its name, its city or its suggestion, and forgets it', async () => {
  const ann = table.newcomer();
  const [offered] = await ann.suggest(preferences, 'timezone', 'são paul');
  expect(offered).toEqual({
    name: expect.stringMatching(/^America\/Sao Paulo · 9:00\sAM$/),
    value: 'America/Sao_Paulo',
  });
  for (const [timezone, shown] of [
    [offered.name, /Sao Paulo · 9:00/],
    ['new york', /New York · 7:00/],
    ['Kolkata', / · 5:30/],
  ]) {
    expect((await ann.run(preferences, { timezone })).plain).toMatch(shown);
  }
  for (const timezone of ['Mordor', 'America']) {
    expect((await ann.run(preferences, { timezone, quiet: true })).refusal).toBe('no-such-time-zone');
  }
  const panel = await ann.press(await ann.run(preferences), 'Forget my time zone');
  expect(panel.plain).toMatch(/shown in the channel.*read as UTC/s);
});

describe('a quiet channel', () => {
  test('keeps a lone fight private from start to end, and its result can be shared', async () => {
    const ann = await table.hero({ health: 9999, offense: 9999 }, { name: '*Ann*' });
    await ann.run(preferences, { quiet: true });
    let board = await ann.run(fight, { monster: 'goblin' });
    const { id } = await table.matchOf(ann);
    expect([board.isPrivate, (await ann.run(play)).isPrivate]).toEqual([true, true]);
    expect((await ann.press(board, `play:share:${id}`)).refusal).toBe('share-too-soon');
    while (await table.matchOf(ann)) {
      board = await ann.press(board, 'Attack');
      expect([board.isPrivate, board.isUpdate]).toEqual([true, true]);
    }
    const shared = await ann.press(board, 'Share');
    expect([shared.isPrivate, shared.embeds]).toEqual([false, board.embeds]);
    expect(shared.content).toBe('**\\*Ann\\*** shares a result.');
    expect((await (await table.hero()).press(shared, `play:share:${id}`)).refusal).toBe('match-not-yours');
  });

  test("is a manager's to set for everyone, and leaves a party in public", async () => {
    const [boss, ann] = [await table.hero('mage', { manager: true }), await table.hero({ health: 9999, offense: 1 })];
    await boss.run(settings, { quiet: true });
    expect([(await ann.run(fight)).isPrivate, (await ann.run(attack)).isPrivate]).toEqual([true, true]);
    expect((await boss.run(fight, { party: true })).isPrivate).toBe(false);
    expect((await ann.run(preferences)).plain).toContain('This server keeps');
  });
});

describe('calls', () => {
  const call = ({ id }, more = {}) =>
    callPlayer(table.db, table.game, id, {
      about: 'tournament 1',
      call: { kind: 'duel-begun' },
      guildId: table.guildId,
      channelId: '7',
      untilMs: table.nowMs + 60_000,
      ...more,
    });

  test('go where each player wants them, once, and `/play` lists them either way', async () => {
    const [ann, bob, cal, dee] = [await table.hero(), await table.hero(), await table.hero(), await table.hero()];
    await cal.run(preferences, { calls: 'direct' });
    await dee.run(preferences, { calls: 'off' });
    for (const player of [ann, ann, bob, cal, dee]) await call(player);
    expect((await table.sendCalls()).map(({ to, pings }) => [to, pings])).toEqual([
      [{ channelId: '7', guildId: table.guildId }, [ann.id, bob.id]],
      [{ playerId: cal.id }, []],
    ]);
    expect(await table.sendCalls()).toEqual([]);
    expect((await dee.run(play)).aside.plain).toContain('Your duel has begun');
    await withdrawCalls(table.db, 'tournament 1');
    expect((await dee.run(play)).aside).toBeUndefined();
  });

  test('wait out their delay, and are dropped when withdrawn or out of date', async () => {
    const [ann, bob, cal] = [await table.hero(), await table.hero(), await table.hero()];
    for (const player of [ann, bob]) await call(player, { delayMs: 30_000 });
    await call(cal, { delayMs: 30_000, untilMs: table.nowMs + 10_000 });
    expect([await table.sendCalls(), (await ann.run(play)).aside]).toEqual([[], undefined]);
    await withdrawCalls(table.db, 'tournament 1', bob.id);
    table.nowMs += 30_000;
    expect((await table.sendCalls()).map(({ pings }) => pings)).toEqual([[ann.id]]);
  });

  test('to a crowd take as few messages as hold them', async () => {
    const crowd = Array.from({ length: 33 }, () => table.newcomer());
    for (const player of crowd) await player.run(preferences, { calls: 'channel' }).then(() => call(player));
    expect((await table.sendCalls()).map(({ pings }) => pings.length)).toEqual([32, 1]);
  });
});
