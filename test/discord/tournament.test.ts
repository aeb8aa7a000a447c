import { expect, test } from 'vitest';
import { beginDuel, rivals, winDuel } from '../support/arena.js';
import { isLive } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const NAMED = ['warrior name:Ann', 'knight name:Bob', 'archer name:Cat'];
const MINUTE_MS = 60_000;

test('three players, seeded by rating, play from the bracket alone to a winner, through a restart', async () => {
  const [ann, bob, cat] = await rivals(world, NAMED);
  await winDuel(world, await beginDuel(cat, ann, { rated: true }), cat, ann);
  world.discord.standIn.faults.denyPermissions(ann.channel, ['ViewChannel']);
  const bracket = await ann.press(await ann.run('/tournament'), 'Open sign-up');
  for (const player of [bob, cat]) await player.press(bracket, 'Join');
  expect((await bob.press(bracket, 'Start')).plain).toContain('Only its host');
  await world.passTime(10 * MINUTE_MS);
  expect(bracket.message.plain).toMatch(/Cat has a bye\n\S+ Bob vs Ann/);
  expect((await cat.press(bracket, 'Play my match')).plain).toContain('not known yet');

  const call = await ann.press(bracket, 'Play my match');
  expect(call.pings).toEqual([`<@${bob.id}>`]);
  expect((await ann.press(bracket, 'Play my match')).isPrivate).toBe(true);
  await world.restart({ downForMs: 60 * MINUTE_MS });
  await world.passTime(9 * MINUTE_MS);
  const semi = await bob.press(call, 'Play my match');
  expect([isLive(semi), semi.pings.includes(`<@${ann.id}>`), semi.plain.includes('Semi-final')]).toEqual([
    true,
    true,
    true,
  ]);
  const result = await winDuel(world, semi, ann, bob);
  expect((await bob.press(result, 'Next match')).plain).toContain('You are out');

  const final = await cat.press(await ann.press(result, 'Next match'), 'Play my match');
  const last = await winDuel(world, final, ann, cat);
  expect(last.plain).toContain('Ann wins the tournament!');
  expect((await bob.press(last, 'Bracket')).plain).toMatch(/Ann wins\..*Ann beat Bob.*Ann beat Cat/s);
  expect((await bob.press(bracket, 'Refresh')).plain).toContain('Ann wins.');
});

test('a newcomer signs up in two presses; a fourth copy retires the first, and the rest follow a reset name and a cancelling', async () => {
  const [ann] = await rivals(world, ['warrior name:Rude']);
  const first = await ann.run('/tournament action:open');
  const guest = world.newcomer({ guild: ann.guild.name });
  await guest.press(await guest.press(first, 'Join'), 'Knight');
  await world.bot.idle();
  expect(first.message.plain).toContain('(2/64)');

  const copies = [];
  for (const _ of [1, 2, 3]) {
    copies.push(await guest.run('/tournament'));
    await world.bot.idle();
  }
  expect(first.message.buttons.filter(({ customId }) => customId)).toEqual([]);
  const moderator = world.newcomer({ guild: ann.guild.name, moderator: true });
  await moderator.pick(await moderator.run('/moderate name', { player: ann }), /Rude/);
  await world.bot.idle();
  for (const { message } of copies) expect(message.plain).toMatch(/Entered: (?!Rude)/);
  await moderator.run('/tournament action:cancel');
  await world.bot.idle();
  for (const { message } of copies) expect(message.plain).toContain('cancelled');
});
