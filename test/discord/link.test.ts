import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commands } from '../../commands/index.js';
import { ask } from '../../src/discord/reply.js';
import { callPlayer } from '../../src/game/calls/calls.js';
import { namePrompt } from '../../src/views/character/welcome.js';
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
  faults().next('close', { route: 'callback' });
  expect(JSON.parse((await ann.run('/privacy action:export')).files[0].data).userId).toBe(ann.id);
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

test('a menu whose pick opens a form can be used again when the form is dismissed', async () => {
  const boss = world.newcomer({ manager: true });
  const panel = await boss.run('/settings');
  const { controls } = commands.find(({ data }) => data.name === 'settings');
  const clock = vi.spyOn(controls, 'clock').mockResolvedValue(ask(namePrompt('create:named', 'A form', 'Ann')));
  onTestFinished(() => clock.mockRestore());
  for (let times = 0; times < 2; times++) {
    expect((await boss.pick(panel, '3600', 'settings:clock')).modal.title).toBe('A form');
    await world.discord.settled();
  }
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
  const isTranslated = ({ buttons }) => buttons.some(({ label }) => label.startsWith(pseudo('Attack').slice(0, 5)));

  test('a private answer follows the player, unless they choose otherwise', async () => {
    const [ann, bob] = [world.newcomer({ locale }), world.newcomer({ guild: 'Athens', guildLocale: locale })];
    const panel = await ann.run('/preferences');
    expect(panel.plain).toContain(pseudo('Your preferences'));
    expect((await bob.run('/preferences')).plain).toContain('Your preferences');
    expect((await ann.pick(panel, 'en', 'preferences:language')).plain).toContain('Your preferences');
  });

  test("a shared board stays in its server's, whoever presses and when its clock runs out", async () => {
    const where = { guild: 'Athens', guildLocale: locale };
    const [ann, bob] = [await world.hero('warrior health:9999 offense:1', where), await world.hero('knight', where)];
    const lobby = await ann.run('/fight party:true');
    const press = (player, control) =>
      player.press(
        lobby,
        lobby.message.buttons.find(({ customId }) => customId.startsWith(`fight:${control}`)),
      );
    for (const [player, control] of [
      [bob, 'join'],
      [ann, 'setout'],
      [ann, 'move'],
    ])
      await press(player, control);
    const before = lobby.message.text;
    expect(isTranslated(lobby.message)).toBe(true);
    await world.passTime(61_000);
    expect([lobby.message.text === before, isTranslated(lobby.message)]).toEqual([false, true]);
    expect(isTranslated(await (await world.hero('mage', where)).run('/fight'))).toBe(false);
  });
});

test.each(['/play', '/attack'])('the board that %s leaves behind loses its buttons, and points on', async (line) => {
  const ann = await world.hero('warrior health:9999 offense:1');
  const old = await ann.run('/fight');
  await world.discord.settled();
  const fresh = await ann.run(line);
  await world.discord.settled();
  expect([old.message.buttons, old.message.text]).toEqual([
    [],
    expect.stringContaining(`/${ann.channel.id}/${fresh.id})`),
  ]);
});

test('a board from before its player went quiet is kept current', async () => {
  const ann = await world.hero('warrior health:9999 offense:1');
  const old = await ann.run('/fight');
  await ann.run('/preferences quiet:true');
  expect((await ann.run('/attack')).isPrivate).toBe(true);
  await world.discord.settled();
  expect(roundOf(old.message)).toBe(2);
});

describe('a call', () => {
  let made = 0;
  const hero = (where = {}) => world.hero('warrior', { guild: 'Callers', channel: `room-${++made}`, ...where });
  const posted = (player) => player.messages().filter(({ raw }) => !raw.origin);
  const inDms = ({ name }) => posted(world.discord.player(name, { dm: true }));
  const write = ({ id, guild, channel }) => {
    const calling = { about: `queue ${++made}`, call: { kind: 'duel-begun' }, untilMs: world.nowMs + HOUR_MS };
    return callPlayer(world.db, world.game, id, { ...calling, guildId: guild.id, channelId: channel.id });
  };
  const call = (player) => write(player).then(() => world.passTime(2000));

  test("outlasts a restart and Discord's failures, and rings once, in its reader's language", async () => {
    const ann = await hero();
    await world.discord.player(ann.name, { dm: true, locale }).run('/help');
    await write(ann);
    faults().next('dropAfter', { route: 'postMessage', times: 4 });
    await world.restart({ downForMs: 2 * HOUR_MS });
    const before = world.discord.standIn.calls.postMessage;
    for (let sweeps = 0; sweeps < 3; sweeps++) await world.passTime(100_000);
    expect(world.discord.standIn.calls.postMessage - before).toBe(5);
    expect(posted(ann).map(({ pings, content }) => [pings, content.includes(pseudo('Your duel'))])).toEqual([
      [[`<@${ann.id}>`], true],
    ]);
  });

  test('goes to the channel once a direct message is refused, until its player asks again', async () => {
    const ann = await hero();
    await ann.run('/preferences calls:direct');
    ann.actor.user.refusesDms = true;
    await call(ann);
    await call(ann);
    expect([world.discord.standIn.traffic.refusals[50007], posted(ann).length]).toEqual([1, 1]);
    ann.actor.user.refusesDms = false;
    const panel = await ann.run('/preferences');
    expect(panel.plain).toContain('would not deliver');
    await ann.pick(panel, 'Call me by direct message');
    await call(ann);
    expect(inDms(ann).map(({ content }) => content)).toEqual([expect.stringContaining(`<#${ann.channel.id}>`)]);
  });

  test('stops where the bot may not post, which /settings tells, and starts again when it may', async () => {
    const boss = await hero({ manager: true });
    faults().denyPermissions(boss.channel, ['SendMessages']);
    await call(boss);
    await call(boss);
    expect(world.discord.standIn.traffic.refusals[50013]).toBe(1);
    expect((await boss.run('/settings')).plain).toMatch(/Missing Send Messages.*Where nobody is called/s);
    faults().denyPermissions(boss.channel, []);
    expect((await boss.run('/settings')).plain).not.toContain('Where nobody is called');
    await call(boss);
    expect(posted(boss)).toHaveLength(1);
  });
});
