import { expect, test } from 'vitest';
import { beginDuel, rivals } from '../../support/arena.js';
import { arrange, makeSturdy, roundOf } from '../../support/fights.js';
import { useWorld } from '../../support/world.js';

const world = useWorld();
const MINUTE_MS = 60_000;

/** The bot comes back from an hour away, and hears the players before its first sweep. */
async function beforeTheFirstSweep<Result>(act: () => Promise<Result>): Promise<Result> {
  await world.bot.idle();
  world.nowMs += 60 * MINUTE_MS;
  const result = await act();
  await world.bot.sweep();
  return result;
}

test('a round that begins right after an outage has an ordinary clock, and an older one gets its time back', async () => {
  const [ann, bob, cal, dee] = await rivals(world, ['warrior', 'knight', 'mage', 'archer']);
  const [played, waiting] = [await beginDuel(ann, bob), await beginDuel(cal, dee)];
  for (const player of [ann, cal]) await arrange(world, player, makeSturdy);
  await beforeTheFirstSweep(() => Promise.all([ann, bob].map((player) => player.press(played, 'Defend'))));
  const rounds = () => [played, waiting].map(({ message }) => roundOf(message));
  await world.passTime(59_000);
  expect(rounds()).toEqual([2, 1]);
  await world.passTime(2000);
  expect(rounds()).toEqual([3, 1]);
  await world.passTime(15_000);
  expect(rounds()).toEqual([3, 2]);
});

test('an invitation that is made right after an outage runs out when it says', async () => {
  const [ann] = await rivals(world, ['warrior']);
  const invitation = await beforeTheFirstSweep(() => ann.run('/duel'));
  await world.passTime(5 * MINUTE_MS);
  expect(invitation.message.plain).toContain('expired');
});

test('so does the sign-up for a tournament', async () => {
  const [ann] = await rivals(world, ['warrior']);
  const menu = await ann.run('/tournament');
  const signup = await beforeTheFirstSweep(() => ann.press(menu, 'Open sign-up'));
  await world.passTime(10 * MINUTE_MS);
  expect(signup.message.plain).toMatch(/called off|cancelled/i);
});
