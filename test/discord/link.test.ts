import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commands } from '../../commands/index.js';
import { doneScreen } from '../../src/views/notices.js';
import { beginDuel, rivals } from '../support/arena.js';
import { arrange, isLive, makeSturdy, roundOf } from '../support/fights.js';
import { addPseudoLanguage, pseudo } from '../support/pseudo.js';
import { useWorld } from '../support/world.js';

let clockErrorMs = 0;
const world = useWorld({ now: () => world.nowMs + clockErrorMs });
const locale = addPseudoLanguage();
const HOUR_MS = 3_600_000;
const faults = () => world.discord.standIn.faults;
const turnOf = async (player) => (await world.matchOf(player)).turn;

async function duel() {
  const [ann, bob] = await rivals(world, ['warrior', 'knight']);
  const board = await beginDuel(ann, bob);
  await arrange(world, ann, makeSturdy);
  await world.discord.settled();
  return { ann, board };
}

async function resume() {
  faults().dropGateway();
  await world.discord.until(() => world.discord.standIn.gateway.shards.length > 0 && world.bot.link.isUp(0));
  await world.discord.settled();
}

test('a silent gateway stops the clocks, and the commands that died in it change nothing', async () => {
  const { ann, board } = await duel();
  const cal = await world.hero('warrior health:9999 offense:1');
  await cal.run('/fight');
  await world.discord.settled();
  faults().silenceGateway();
  for (let tries = 0; tries < 3; tries++) cal.actor.run('/defend');
  world.nowMs += 100_000;
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const sweep = world.bot.sweep();
  vi.advanceTimersByTime(4000).useRealTimers();
  await sweep;
  expect([roundOf(board.message), world.bot.link.isUp(0)]).toEqual([1, false]);

  const inTime = cal.actor.run('/attack');
  await resume();
  expect([inTime.exchange.outcome, await turnOf(cal)]).toEqual(['answered', 2]);
  const turn = await turnOf(ann);
  await world.passTime(59_000);
  expect(await turnOf(ann)).toBe(turn);
  await world.passTime(20_000);
  expect(await turnOf(ann)).toBe(turn + 1);
});

test.each([HOUR_MS, -HOUR_MS])(
  'a host whose clock is out by %i ms still plays, at one call a move',
  async (errorMs) => {
    const ann = await world.hero('warrior health:9999 offense:1');
    clockErrorMs = errorMs;
    onTestFinished(async () => {
      clockErrorMs = 0;
      await world.restart();
    });
    const moved = await ann.press(await ann.run('/fight'), 'Attack');
    expect([roundOf(moved), moved.wasDeferred]).toEqual([2, false]);
  },
);

test('a ban of hours is logged once, takes no moves and stops the clocks', async () => {
  const { ann, board } = await duel();
  const cal = await world.hero();
  faults().ban(13 * HOUR_MS);
  for (const line of ['/help', '/fight']) {
    cal.actor.run(line);
    await world.discord.settled();
  }
  expect(world.errors.splice(0).map(({ msg }) => msg)).toEqual([expect.stringContaining('refuses calls')]);
  expect(await world.matchOf(cal)).toBeUndefined();
  for (const ms of [HOUR_MS, 12 * HOUR_MS + 1000]) {
    world.nowMs += ms;
    await world.bot.sweep();
    expect(roundOf(board.message)).toBe(1);
  }
  expect((await ann.press(board, 'Attack')).isUpdate).toBe(true);
});

test('an answer whose connection closes cleanly is sent again', async () => {
  const ann = await world.hero();
  faults().next('close', { route: 'callback' });
  expect(isLive(await ann.run('/fight'))).toBe(true);
});

test('an emoji that Discord does not know costs a screen only its emoji', async () => {
  const ann = await world.hero();
  const { unknownEmoji } = world.discord.standIn.messages;
  const usual = await ann.run('/status');
  unknownEmoji.add(usual.buttons[0].emoji);
  onTestFinished(() => unknownEmoji.clear());
  expect((await ann.run('/status')).buttons).toEqual(usual.buttons.map((it) => ({ ...it, emoji: undefined })));
});

test('a menu whose pick is answered elsewhere, or refused, can be used again', async () => {
  const boss = world.newcomer({ manager: true });
  const panel = await boss.run('/settings');
  for (let times = 0; times < 2; times++) {
    expect((await boss.pick(panel, 'junk', 'settings:clock')).plain).toContain('must be a whole number');
  }
  expect(panel.message.menus).toEqual(panel.menus);
});

test('every suggestion resolves to its value when its label is submitted', async () => {
  const ann = await world.hero('mage', { manager: true });
  await world.grant(ann, { level: 10, items: ['health-potion'] });
  await ann.run('/fight monster:goblin');
  let tried = 0;
  for (const command of commands) {
    for (const part of [command.data, ...(command.data.options ?? [])]) {
      const { options = [] } = part;
      const line = `/${command.data.name} ${part === command.data ? '' : part.name}`.trim();
      for (const { name } of options.filter(({ autocomplete }) => autocomplete)) {
        const offered = await ann.complete(`${line} ${name}:`);
        const required = options.filter((it) => it.required).map((it) => [it.name, it.type === 3 ? 'x' : 1]);
        for (const { name: label, value } of offered.slice(-2)) {
          const execute = vi
            .spyOn(command, 'execute')
            .mockResolvedValue({ kind: 'whisper', screen: doneScreen('Done') });
          await ann.run(line, { ...Object.fromEntries(required), [name]: label });
          expect(execute.mock.calls[0][0].options.text(name), `${line} ${label}`).toBe(value);
          execute.mockRestore();
          tried++;
        }
      }
    }
  }
  expect(tried).toBeGreaterThan(12);
});

describe('languages', () => {
  test('a private answer follows the player', async () => {
    const [ann, bob] = [world.newcomer({ locale }), world.newcomer({ guild: 'Athens', guildLocale: locale })];
    expect((await ann.force('/settings')).plain).toContain(pseudo('That is for server managers'));
    expect((await bob.force('/settings')).plain).toContain('That is for server managers');
  });
});
