import { describe, expect, test, vi } from 'vitest';
import { commands } from '../../commands/index.js';
import { isLive, roundOf } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld({ ratePerSecond: 5 });
const command = (name) => commands.find(({ data }) => data.name === name);

/** The handler takes two seconds, on timers that are the test's until then. */
function slowOnce(holder, method, work = holder[method]) {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.spyOn(holder, method).mockImplementationOnce((request) => {
    vi.advanceTimersByTime(2000).useRealTimers();
    return work(request);
  });
}

describe('after a deferral', () => {
  test('a board still comes out in public, and a press still changes it', async () => {
    const ann = await world.hero('warrior health:9999 offense:1');
    slowOnce(command('fight'), 'execute');
    const reply = await ann.run('/fight');
    const board = ann.messages().at(-1);
    expect([reply.wasDeferred, isLive(board), board.isPrivate]).toEqual([true, true, false]);
    slowOnce(command('fight').controls, 'move');
    expect(roundOf(await ann.press(board, 'Attack'))).toBe(2);
  });

  test('that came too late, the token is left alone and the move shows through the channel', async () => {
    const ann = await world.hero('warrior health:9999 offense:1');
    const board = await ann.run('/fight');
    await world.discord.settled();
    const { controls } = command('fight');
    const { move } = controls;
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    vi.spyOn(controls, 'move').mockImplementationOnce((press) => {
      world.nowMs += 4000;
      vi.advanceTimersByTime(2000).useRealTimers();
      return move(press);
    });
    const { calls } = world.discord.standIn;
    const before = { ...calls };
    await ann.actor.press(board.raw, board.buttons[0].customId).done;
    await world.discord.settled();
    expect(calls).toEqual({ ...before, callback: before.callback + 1, editMessage: before.editMessage + 1 });
    expect(roundOf(board.message)).toBe(2);
    expect(world.discord.violations.splice(0)).toMatchObject([{ route: 'callback', code: 10062 }]);
  });

  test('a handler that throws is answered in private, with a reference that is in the log', async () => {
    const ann = await world.hero();
    slowOnce(command('status'), 'execute', () => Promise.reject(new Error('the secret cause')));
    const reply = await ann.run('/status');
    const [{ reference, err }] = world.errors.splice(0);
    expect([reply.wasDeferred, reply.isPrivate, err.message]).toEqual([true, true, 'the secret cause']);
    expect(reply.plain).toContain(reference);
    expect(reply.plain).not.toContain('secret');
  });
});

test.each([
  'nonsense',
  'fight:constructor',
  'fight:move',
  'fight:move:1e99:NaN:x:ability',
  'character:train:1:1:toString',
  'create:class:mage:x:y',
])('the control %s gets a private refusal', async (customId) => {
  const ann = await world.hero();
  const reply = await ann.press(await ann.run('/status'), { customId });
  expect((reply.modal ? await ann.submit(reply, { Name: 'X' }) : reply).isRefusal).toBe(true);
});

test('a burst of 30 is allowed, then 5 a second, for each user apart', async () => {
  const [ann, bob] = [world.newcomer(), world.newcomer()];
  const allowed = async (player, times) =>
    (await Promise.all(Array.from({ length: times }, () => player.run('/help')))).filter(
      ({ plain }) => !plain.includes('Slow down'),
    ).length;
  expect([await allowed(ann, 35), await allowed(bob, 3)]).toEqual([30, 3]);
  await world.passTime(1000);
  expect(await allowed(ann, 8)).toBe(5);
});
