import { expect, test } from 'vitest';
import { findTournament } from '../../src/game/arena/tournament-store.js';
import { findPlayer } from '../../src/game/characters/store.js';
import { erasePlayer } from '../../src/game/privacy/erase.js';
import { beginDuel, callerOf, DAY_MS, forfeit, rivals, winDuel } from '../support/arena.js';
import { arrange, idOf, isLive } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const NAMED = ['warrior name:Ann', 'knight name:Bob', 'archer name:Cat', 'wizard name:Dan'];
const MINUTE_MS = 60_000;

/** Returns the bracket's message, which is drawn once all have joined. */
async function hold([host, ...others]) {
  const signup = await host.run('/tournament', { size: others.length + 1 });
  for (const other of others) await other.press(signup, 'Join');
  return signup;
}

async function meet(bracket, first, second) {
  return second.press(await first.press(bracket, 'Play my match'), 'Play my match');
}

test('three players, seeded by rating, play from the bracket alone to a champion, through a restart', async () => {
  const [ann, bob, cat] = await rivals(world, NAMED.slice(0, 3));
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
  expect((await bob.press(last, 'Bracket')).plain).toMatch(/Ann is the champion.*Ann beat Bob.*Ann beat Cat/s);
  expect((await bob.press(bracket, 'Refresh')).plain).toContain('Ann is the champion');
  expect(await world.characterOf(ann)).toMatchObject({ title: 'the Champion', titles: ['the Champion'] });
  expect((await findPlayer(world.db, ann.id)).deeds).toMatchObject({ 'tournaments-played': 1, 'tournaments-won': 1 });
  expect((await bob.run('/leaderboard board:tournaments')).plain).toContain('Ann the Champion · 1 win');
});

test('the clock deals with no-shows, and with someone who said ready and went into another match', async () => {
  const [ann, bob, cat, dan] = await rivals(world, NAMED);
  const bracket = await hold([ann, bob, cat, dan]);
  await ann.press(bracket, 'Play my match');
  await ann.run('/fight');
  expect((await dan.press(bracket, 'Play my match')).pings).toEqual([`<@${ann.id}>`]);
  expect((await ann.press(bracket, 'Play my match')).plain).toContain('You are in a match');
  await world.passTime(10 * MINUTE_MS);
  expect(bracket.message.plain).toMatch(/Dan goes on: Ann did not show\n\S+ Bob goes on as the higher seed/);
  await world.passTime(10 * MINUTE_MS);
  expect(bracket.message.plain).toContain('no champion');
});

test('a drawn duel is played again, and a forfeit decides it', async () => {
  const [ann, bob] = await rivals(world, NAMED.slice(0, 2));
  const bracket = await hold([ann, bob]);
  const drawn = await meet(bracket, ann, bob);
  await arrange(world, ann, (fight) => Object.assign(fight, { round: 60 }));
  for (const player of [ann, bob]) await player.press(drawn, 'Defend');
  await world.passTime(2000);
  expect(bracket.message.plain).toContain('again, closes');
  await forfeit(ann, await meet(bracket, bob, ann));
  await world.passTime(2000);
  expect(bracket.message.plain).toContain('Bob is the champion');
});

test('withdrawing, or deleting one’s data in mid-duel, lets the opponent through', async () => {
  const [ann, bob, cat, dan] = await rivals(world, NAMED);
  const bracket = await hold([ann, bob, cat, dan]);
  await bob.press(await bob.press(bracket, 'Withdraw'), 'Yes, withdraw');
  await meet(bracket, ann, dan);
  await erasePlayer(world.game, callerOf(ann), (await findPlayer(world.db, ann.id)).createdAt.getTime());
  await world.passTime(2000);
  expect(bracket.message.plain).toMatch(/Dan beat Seed 1\n\S+ Cat goes on: Bob withdrew.*Dan vs Cat/s);
  expect((await dan.run('/leaderboard', { player: dan })).plain).toContain('Beat a retired Warrior');
  expect(isLive(await meet(bracket, cat, dan))).toBe(true);
});

test('sign-up takes a newcomer in two presses, but no custom character, second tournament or bad figure', async () => {
  const [ann, custom] = await rivals(world, ['warrior', 'mage offense:99']);
  for (const size of [-1, 0, 1, 65, 2 ** 53 - 1])
    expect((await ann.force('/tournament', { size })).plain).toContain('from 2 to 64');
  const signup = await ann.run('/tournament action:open');
  expect((await ann.run('/tournament size:8')).plain).toContain('already has a tournament');
  expect((await ann.press(signup, 'Start')).plain).toContain('needs two');
  expect((await ann.press(signup, 'Join')).plain).toContain('already in');
  expect((await custom.press(signup, 'Join')).plain).toContain('custom character');
  expect((await custom.press(signup, 'Cancel')).isPrivate).toBe(true);
  const guest = world.newcomer({ guild: ann.guild.name });
  await guest.press(await guest.press(signup, 'Join'), 'Knight');
  await world.bot.idle();
  expect(signup.message.plain).toContain('(2/64)');
  expect((await guest.press(signup, 'Leave')).plain).toContain('(1/64)');
  await world.passTime(10 * MINUTE_MS);
  expect(signup.message.plain).toContain('too few joined');
});

test('once it is drawn, only a moderator can cancel it, and a cancelled one is not kept', async () => {
  const [ann, bob] = await rivals(world);
  const bracket = await hold([ann, bob]);
  expect((await ann.press(bracket, idOf(bracket, 'Cancel'))).plain).toContain('a moderator at any time');
  await world.newcomer({ guild: ann.guild.name, moderator: true }).run('/tournament action:cancel');
  await world.bot.idle();
  expect(bracket.message.plain).toContain('cancelled');
  await world.passTime(31 * DAY_MS);
  expect(await findTournament(world.game, callerOf(ann), null)).toBeNull();
});
