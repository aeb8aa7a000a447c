import { expect, test } from 'vitest';
import { HOUR_MS } from '../../src/engine/days.js';
import { findSlowDuels } from '../../src/game/matches/store.js';
import { beginDuel, rivals } from '../support/arena.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const callsIn = (player) => player.messages().filter(({ raw }) => !raw.origin);

test('a slow duel is played from a direct message after a restart, and its board in the channel follows', async () => {
  const [ann, bob] = await rivals(world);
  const away = world.discord.player(ann.name, { dm: true });
  await ann.run('/preferences calls:direct');
  const board = await beginDuel(ann, bob, { pace: 'slow' });
  await bob.press(board, 'Attack');
  await world.restart({ downForMs: HOUR_MS });
  await world.passTime(HOUR_MS);
  await world.bot.idle();
  const [call, ...others] = callsIn(away);
  expect([others, callsIn(ann)]).toEqual([[], []]);
  expect((await away.press(await away.press(call, /^Duel/), 'Attack')).plain).toContain('Round 2');
  await world.passTime(2000);
  await world.bot.idle();
  expect(board.message.plain).toContain('Round 2');
  expect(callsIn(bob).map(({ pings }) => pings)).toEqual([[`<@${bob.id}>`]]);
});

test('of eight slow invitations accepted at once, five begin', async () => {
  const [ann, bob, cy] = await rivals(world, ['warrior', 'knight', 'mage']);
  const offers = [];
  for (const inviter of [bob, bob, bob, bob, cy, cy, cy, cy]) offers.push(await inviter.run('/duel pace:slow'));
  const answers = await Promise.all(offers.map((offer) => ann.press(offer, 'Accept')));
  expect(answers.filter(({ plain }) => plain.includes('which is the most'))).toHaveLength(3);
  expect(await findSlowDuels(world.db, ann.id)).toHaveLength(5);
});

test('four who join the queue at once, and all press Ready five times at once, begin two duels', async () => {
  const players = await rivals(world, ['warrior', 'knight', 'mage', 'archer']);
  await Promise.all(players.map((player) => player.run('/queue')));
  await world.passTime(2000);
  const checks = await Promise.all(players.map((player) => player.run('/queue')));
  await Promise.all(
    checks.flatMap((check, at) => [1, 2, 3, 4, 5].map(() => players[at].press(check, check.buttons[0]))),
  );
  const matches = await Promise.all(players.map((player) => world.matchOf(player)));
  expect(new Set(matches.map(({ id }) => id)).size).toBe(2);
});
