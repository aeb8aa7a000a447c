import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { fight } from '../../commands/fight.js';
import { moderate } from '../../commands/moderate.js';
import { play } from '../../commands/play.js';
import { privacy } from '../../commands/privacy.js';
import { queue } from '../../commands/queue.js';
import { queueEntries } from '../../src/db/schema/index.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/engine/days.js';
import { takePulse } from '../../src/game/clock/pulse.js';
import { findSlowDuels } from '../../src/game/matches/store.js';
import { accepted, forfeit, heroesNamed } from '../support/arena.js';
import { useTable } from '../support/table.js';

const table = useTable();
const SLOW = { pace: 'slow' };
const slowDuels = async (player) => (await findSlowDuels(table.db, player.id)).length;
const isQueued = async ({ id }) => (await table.db.$count(queueEntries, eq(queueEntries.playerId, id))) > 0;
const callTo = async ({ id }) => (await table.sendCalls()).find(({ text }) => text.includes(`<@${id}>`));

/** Ann has waited and been called; Bob has just joined. */
async function found() {
  const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
  const place = await ann.run(queue);
  const check = await bob.run(queue);
  return { ann, bob, place, check, call: await callTo(ann) };
}

describe('the live queue', () => {
  test('begins a rated duel when both have confirmed, ending a sparring bout, and names nobody until then', async () => {
    const { ann, bob, place, check, call } = await found();
    expect([place.isPrivate, check.isPrivate]).toEqual([true, true]);
    expect(check.text + call.text).not.toMatch(new RegExp(`Ann|Bob|Warrior|${bob.id}`));
    await ann.press(place, 'Spar: easy');
    const ready = await ann.as({ guildId: null }).press(call, 'Ready');
    expect([ready.plain, ready.reply.elsewhere.length]).toEqual([expect.stringContaining('You are ready'), 1]);
    expect(await table.matchOf(ann)).toBeUndefined();
    const board = await bob.press(check, 'Ready');
    expect([board.isPrivate, board.plain]).toEqual([false, expect.stringContaining('Rated duel')]);
    expect((await ann.press(await callTo(ann), 'Back to the match')).plain).toContain('Round 1');
    expect([await isQueued(ann), await isQueued(bob)]).toEqual([false, false]);
  });

  test('keeps a rival’s place out of a player’s export', async () => {
    const { ann } = await found();
    const [file] = (await ann.run(privacy, { action: 'export' })).files;
    expect(JSON.parse(String(file.data)).queue_entries).toMatchObject([
      { playerId: ann.id, rivalId: 'another player' },
    ]);
  });

  test('drops whoever does not confirm, and keeps the place of whoever did', async () => {
    const { ann, bob, check, call } = await found();
    await bob.press(check, 'Ready');
    await table.passTime(2 * MINUTE_MS);
    expect((await ann.press(call, 'Ready')).refusal).toBe('queue-refusal.not-in');
    expect((await bob.press(check, 'Ready')).refusal).toBe('queue-refusal.still-looking');
    expect((await bob.run(queue)).plain).toContain('within 350 points');
  });

  test('does not begin a duel for someone who is in a fight, or has gone into one since confirming', async () => {
    const { ann, bob, check, call } = await found();
    await ann.press(call, 'Ready');
    await ann.run(fight);
    expect((await bob.press(check, 'Ready')).plain).toContain('You are ready');
    expect((await ann.press(await callTo(ann), 'Ready')).refusal).toBe('queue-refusal.in-match');
  });

  test('asks again after downtime, since a confirmation from before it is not fresh', async () => {
    await takePulse(table.game, { ids: [0], count: 1 });
    const { ann, bob, check, call } = await found();
    await ann.press(call, 'Ready');
    table.nowMs += HOUR_MS;
    await takePulse(table.game, { ids: [0], count: 1 });
    await table.passTime(0);
    expect((await bob.press(check, 'Ready')).plain).toContain('You are ready');
    expect((await ann.press(await callTo(ann), 'Ready')).plain).toContain('Rated duel');
  });

  test('lets the other go on waiting when one leaves, or deletes their data', async () => {
    const { ann, bob, check } = await found();
    expect((await bob.press(check, 'Leave the queue')).plain).toContain('You have left');
    expect((await bob.press(check, 'Leave the queue')).refusal).toBe('queue-refusal.not-in');
    expect((await ann.run(play)).aside).toBeUndefined();
    await bob.run(queue);
    await bob.press(await bob.run(privacy, { action: 'delete' }), 'Delete everything');
    await table.passTime(2 * MINUTE_MS);
    expect((await ann.run(queue)).plain).toContain('You are in the queue');
    await table.passTime(28 * MINUTE_MS);
    expect(await isQueued(ann)).toBe(false);
  });
});

describe('the slow queue', () => {
  test('begins at once with someone near, and with someone far after a wait', async () => {
    const [ann, bob, cy, dee] = await heroesNamed(table, 'Ann', 'Bob', 'Cy', 'Dee');
    await ann.run(queue, SLOW);
    await table.db.update(queueEntries).set({ rating: 1900 }).where(eq(queueEntries.playerId, ann.id));
    expect((await bob.run(queue, SLOW)).plain).toContain('You are in the queue');
    expect((await cy.run(queue, SLOW)).plain).toMatch(/Rated duel.*Bob.*Cy/s);
    await dee.run(queue, SLOW);
    await table.passTime(2 * HOUR_MS);
    expect(await slowDuels(ann)).toBe(0);
    await table.sendCalls();
    await table.passTime(HOUR_MS);
    expect((await ann.press(await callTo(ann), /^Duel/)).plain).toMatch(/Rated duel.*Dee/s);
  });

  test('keeps the last opponent for last, and never gives a pair a second duel at once', async () => {
    const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
    await forfeit(bob, await accepted(ann, bob, { rated: true }));
    await forfeit(bob, await accepted(ann, bob));
    for (const one of [ann, bob]) await one.run(queue, SLOW);
    await table.passTime(4 * HOUR_MS);
    expect(await slowDuels(ann)).toBe(0);
    await table.passTime(HOUR_MS);
    for (const one of [ann, bob]) await one.run(queue, SLOW);
    await table.passTime(DAY_MS);
    expect([await slowDuels(ann), await isQueued(ann)]).toEqual([1, true]);
  });
});

test('/queue is for standard characters on the ladder of a server, and says how many wait', async () => {
  const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
  expect((await ann.as({ guildId: null }).run(queue)).refusal).toBe('arena-needs-server.duels');
  expect((await (await table.hero({ health: 500 })).run(queue)).refusal).toBe('arena-custom.rated');
  const place = await ann.run(queue, SLOW);
  const queues = await bob.press(place, 'queue:open');
  expect(queues.plain).toMatch(/Nobody is waiting yet.*1 player is waiting/s);
  await table.newcomer({ moderator: true }).run(moderate, { subcommand: 'remove', player: ann });
  expect((await bob.press(queues, 'Join slow')).plain).toContain('You are in the queue');
  expect((await ann.run(queue)).refusal).toBe('queue-refusal.removed');
});
