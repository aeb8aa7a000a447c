import { expect, test, vi } from 'vitest';
import { commands } from '../../../commands/index.js';
import { ledger, matches, offers, receipts, seats, steps } from '../../../src/db/schema/index.js';
import { auditBooks } from '../../../src/game/books.js';
import { RECORD_LIFE_DAYS } from '../../../src/game/clock/prune.js';
import { arrange, fightOut, makeWinnable } from '../../support/fights.js';
import { useWorld } from '../../support/world.js';

const world = useWorld();
const HOUR_MS = 3_600_000;
const AT_WORK = 400;

test('receipts go after an hour and records after 30 days, but never gold or an open match', async () => {
  const [ann, bob] = [await world.hero(), await world.hero()];
  const counts = () => Promise.all([receipts, offers, matches, seats].map((table) => world.db.$count(table)));
  const board = await ann.run('/fight');
  await arrange(world, ann, makeWinnable);
  const end = await fightOut(ann, board);
  await ann.run('/challenge trait:strong', { player: bob });
  const [held, { gold }] = [await counts(), await world.characterOf(ann)];
  expect(held).not.toContain(0);

  await world.passTime(HOUR_MS - 1000);
  expect(await world.db.$count(receipts)).toBe(held[0]);
  await world.passTime((RECORD_LIFE_DAYS * 24 - 2) * HOUR_MS);
  expect(await counts()).toEqual([0, 0, 1, 1]);
  await bob.run('/fight');
  const bobsSteps = (await world.db.select().from(steps)).filter(({ matchId }) => matchId !== 1);
  await world.passTime(2 * HOUR_MS);
  expect([await counts(), await world.db.select().from(steps)]).toEqual([[0, 0, 1, 1], bobsSteps]);
  expect(await world.matchOf(bob)).toBeDefined();
  expect((await ann.press(end, 'Replay')).isPrivate).toBe(true);
  expect((await world.db.select().from(ledger)).map(({ amount }) => amount)).toEqual([gold]);
  expect(await auditBooks(world.db)).toEqual([]);
});

test(`with ${AT_WORK} interactions at work, the next is turned away at once and changes nothing`, async () => {
  const [ann, bob] = [await world.hero(), await world.hero()];
  const help = commands.find(({ data }) => data.name === 'help');
  const { execute } = help;
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const held = vi.spyOn(help, 'execute').mockImplementation((request) => released.then(() => execute(request)));
  const queued = Array.from({ length: AT_WORK }, () => ann.actor.run('/help').done);
  try {
    await world.discord.until(() => held.mock.calls.length === AT_WORK);
    expect(await bob.run('/fight')).toMatchObject({ isPrivate: true, plain: expect.stringContaining('Very busy') });
    expect([await world.matchOf(bob), await bob.complete('/fight monster:gob')]).toEqual([undefined, []]);
  } finally {
    release();
    held.mockRestore();
  }
  expect(new Set((await Promise.all(queued)).map(({ outcome }) => outcome))).toEqual(new Set(['answered']));
  expect((await bob.run('/fight')).plain).toContain('Round 1');
});
