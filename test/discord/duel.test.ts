import { afterEach, expect, test } from 'vitest';
import { auditBooks } from '../../src/game/books.js';
import { beginDuel, forfeit, goldOf, rivals, winDuel } from '../support/arena.js';
import { arrange, idOf, isLive, makeSturdy, roundOf } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
afterEach(async () => expect(await auditBooks(world.db)).toEqual([]));

const refusal = (words) => ({ isPrivate: true, plain: expect.stringContaining(words) });
const told = ({ isPrivate, plain }) => ({ isPrivate, plain });

test('a named invitation pings and becomes the board, and a rematch that both ask for begins on its own message', async () => {
  const [ann, bob] = await rivals(world);
  const invitation = await ann.run('/duel', { opponent: bob });
  expect(invitation.pings).toEqual([`<@${bob.id}>`]);
  const board = await bob.press(invitation, 'Accept');
  expect(board.isUpdate).toBe(true);
  const result = await winDuel(world, board, bob, ann);
  const offer = await ann.press(result, 'Rematch');
  expect((await bob.press(result, 'Rematch')).plain).toContain('has begun');
  await world.bot.idle();
  expect([isLive(offer.message), isLive(result.message)]).toEqual([true, false]);
});

test('an inviter who has looked away is called to the duel, and one who moves or wins at once is left alone', async () => {
  const [ann, bob, cat, dan, eve, fay] = await rivals(world, ['warrior', 'mage', 'archer', 'knight', 'mage', 'mage']);
  const slow = await ann.run('/duel');
  await world.passTime(60_000);
  await bob.press(slow, 'Accept');
  await cat.press(await beginDuel(cat, dan), 'Defend');
  await forfeit(fay, await beginDuel(eve, fay));
  const calls = () => ann.messages().filter(({ raw }) => !raw.origin);
  for (const ms of [2000, 30_000]) {
    await world.passTime(ms);
    expect(calls().map(({ pings }) => pings)).toEqual([[`<@${ann.id}>`]]);
  }
  expect((await ann.press(calls()[0], 'Back to the match')).plain).toContain('Round 1');
});

test('an invitation runs out on its message, over time in which the bot was up', async () => {
  const [ann] = await rivals(world, ['warrior']);
  const invitation = await ann.run('/duel');
  await world.restart({ downForMs: 400_000 });
  await world.passTime(290_000);
  expect(invitation.message.plain).toContain('Anyone may accept');
  await world.passTime(30_000);
  expect(invitation.message.plain).toContain('expired');
  expect(await world.matchOf(ann)).toBeUndefined();
});

test('someone with no character accepts in two presses, and the invitation becomes the board', async () => {
  const [ann] = await rivals(world, ['archer']);
  const guest = world.newcomer({ guild: ann.guild.name });
  const invitation = await ann.run('/duel', { opponent: guest, rated: true });
  expect((await guest.press(await guest.press(invitation, 'Accept'), 'Wizard')).plain).toContain('has begun');
  await world.bot.idle();
  await guest.press(invitation, 'Attack');
  expect(roundOf(await ann.press(invitation, 'Attack'))).toBe(2);
});

test('a wager is held on acceptance and paid once; without the gold, nothing begins', async () => {
  const [ann, bob, poor] = await rivals(world, ['warrior', 'knight', 'mage']);
  for (const player of [ann, bob]) await world.grant(player, { gold: 100 });
  const invitation = await ann.run('/duel wager:60');
  expect(told(await poor.press(invitation, 'Accept'))).toEqual(refusal('has 0'));
  const board = await bob.press(invitation, 'Accept');
  await board.redeliver();
  expect(await goldOf(world, [ann, bob])).toEqual([40, 40]);
  expect(await auditBooks(world.db)).toEqual([]);
  const result = await winDuel(world, board, ann, bob);
  await result.redeliver();
  expect(await goldOf(world, [ann, bob])).toEqual([160, 40]);
  expect(told(await bob.press(result, 'Rematch for 60 gold'))).toEqual(refusal('has 40'));
});

test('going silent loses the stake, and downtime never does', async () => {
  const [ann, bob] = await rivals(world, undefined, 100);
  const board = await beginDuel(ann, bob, { wager: 30 });
  await arrange(world, ann, makeSturdy);
  await ann.press(board, 'Attack');
  await world.restart({ downForMs: 3_600_000 });
  expect(roundOf(await ann.press(board, idOf(board, 'Defend')))).toBe(1);
  await world.passTime(76_000);
  expect(board.message.plain).toMatch(/Round 2.*missed a turn/s);
  await ann.press(board, 'Defend');
  await world.passTime(61_000);
  expect(board.message.plain).toContain('missed 2 turns in a row');
  expect(await goldOf(world, [ann, bob])).toEqual([130, 70]);
});

test('an outsider changes nothing, a deleted board comes back, and a forfeit asks first', async () => {
  const [ann, bob, eve] = await rivals(world, ['warrior', 'knight', 'mage'], 100);
  const board = await beginDuel(ann, bob, { wager: 10 });
  const before = await world.matchOf(ann);
  for (const button of board.buttons)
    expect(told(await eve.press(board, button))).toEqual(refusal('not in this match'));
  expect((await ann.press(board, /^Smite/)).isPrivate).toBe(true);
  expect(await world.matchOf(ann)).toEqual(before);

  world.discord.standIn.faults.deleteMessage(board);
  const again = await bob.run('/play');
  expect((await bob.press(again, 'Forfeit')).plain).toContain('takes your stake of 10 gold');
  await forfeit(bob, again);
  await world.bot.idle();
  expect(again.message.plain).toContain('forfeits');
  expect(await goldOf(world, [ann, bob])).toEqual([110, 90]);
});

test('after 16 minutes with no access to the channel, the clock and the buttons still work', async () => {
  const [ann, bob] = await rivals(world);
  const board = await beginDuel(ann, bob);
  await arrange(world, ann, makeSturdy);
  world.discord.standIn.faults.denyPermissions(ann.channel, ['ViewChannel']);
  await world.passTime(16 * 60_000);
  expect(roundOf(await ann.press(board, 'Defend'))).toBe(2);
  await ann.press(board, 'Defend');
  expect(roundOf(await bob.press(board, 'Defend'))).toBe(3);
});
