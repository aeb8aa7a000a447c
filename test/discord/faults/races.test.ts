import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { commands } from '../../../commands/index.js';
import { beginDuel, forfeit, goldOf, rivals } from '../../support/arena.js';
import { arrange, idOf, isLive, makeSturdy, roundOf, setOut } from '../../support/fights.js';
import { useWorld } from '../../support/world.js';

const world = useWorld();
const TIME_FOR_AN_EDIT_MS = 200;

/** Lets the next press of a control be stored, and holds its answer back until `release`. */
function holdAnswer(command, control) {
  const { controls } = commands.find(({ data }) => data.name === command);
  const real = controls[control];
  const hold = { isStored: false, release: () => {} };
  const released = new Promise<void>((resolve) => (hold.release = resolve));
  vi.spyOn(controls, control).mockImplementationOnce(async (press) => {
    const reply = await real(press);
    hold.isStored = true;
    return released.then(() => reply);
  });
  return hold;
}

test('a move that overtakes the answer to a press waits for its token, and the board ends up current', async () => {
  const [ann, bob] = [
    await world.hero('warrior', { channel: 'hidden' }),
    await world.hero('mage', { channel: 'hidden' }),
  ];
  const board = await setOut([ann, bob]);
  await arrange(world, ann, makeSturdy);
  world.discord.standIn.faults.denyPermissions(ann.channel, ['ViewChannel']);
  const hold = holdAnswer('fight', 'move');
  const pressing = ann.press(board, 'Attack');
  await world.discord.until(() => hold.isStored);
  await bob.run('/attack');
  await sleep(TIME_FOR_AN_EDIT_MS).then(hold.release);
  await pressing;
  await world.bot.idle();
  expect(roundOf(board.message)).toBe(2);
});

test('a press that is delivered again after a restart is not told that it did nothing', async () => {
  const ann = await world.hero('warrior health:9999 offense:1');
  const moved = await ann.press(await ann.run('/fight'), 'Attack');
  await world.restart();
  await moved.redeliver();
  await world.bot.idle();
  expect([roundOf(moved.message), moved.followUps.length]).toEqual([2, 0]);
});

test('of those who accept one open invitation together, ten times each, one duels and one stake is held', async () => {
  const [ann, ...others] = await rivals(world, ['warrior', 'knight', 'mage', 'archer'], 100);
  const offer = await ann.run('/duel wager:30');
  const accept = idOf(offer, 'Accept');
  const presses = Array.from({ length: 10 }, () => others.map((player) => player.press(offer, accept)));
  const replies = await Promise.all(presses.flat());
  expect([replies.filter(isLive).length, replies.filter(({ isPrivate }) => isPrivate).length]).toEqual([1, 29]);
  expect((await goldOf(world, [ann, ...others])).toSorted((a, b) => a - b)).toEqual([70, 70, 100, 100]);
});

test('two players who accept each other’s invitations together have one duel', async () => {
  const [ann, bob] = await rivals(world, undefined, 100);
  const offers = [await ann.run('/duel wager:30'), await bob.run('/duel wager:30')];
  const replies = await Promise.all([bob.press(offers[0], 'Accept'), ann.press(offers[1], 'Accept')]);
  expect([replies.filter(isLive).length, await goldOf(world, [ann, bob])]).toEqual([1, [70, 70]]);
});

test('a whole party with a shared past can delete their data at the same moment', async () => {
  for (let party = 0; party < 4; party++) {
    const players = await rivals(world, ['warrior', 'knight', 'mage', 'archer']);
    await forfeit(players[0], await beginDuel(players[0], players[1]));
    await forfeit(players[2], await beginDuel(players[2], players[3]));
    await forfeit(players[1], await beginDuel(players[1], players[2]));
    await setOut(players.slice(party % 2));
    const asked = await Promise.all(players.map((player) => player.run('/privacy action:delete')));
    const replies = await Promise.all(players.map((player, index) => player.press(asked[index], 'Delete everything')));
    for (const { plain } of replies) expect(plain).toContain('Your data is deleted');
  }
});

test('a tournament keeps a result that comes in just before a player of another duel asks for their board', async () => {
  const [first, second, third, fourth] = await rivals(world, ['warrior', 'knight', 'mage', 'archer']);
  const bracket = await first.run('/tournament size:4');
  for (const player of [second, third, fourth]) await player.press(bracket, 'Join');
  const duels = [];
  for (const player of [first, second, third, fourth]) duels.push(await player.press(bracket, 'Play my match'));
  await forfeit(fourth, duels[3]);
  expect(isLive(await second.press(bracket, 'Play my match'))).toBe(true);
  await forfeit(third, duels[2]);
  await world.passTime(1000);
  await first.press(bracket, 'Play my match');
  const final = await second.press(bracket, 'Play my match');
  expect([isLive(final), final.plain]).toEqual([true, expect.stringContaining('Final')]);
});
