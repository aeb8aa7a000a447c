import { expect, test } from 'vitest';
import { fight } from '../../commands/fight.js';
import { leaderboard } from '../../commands/leaderboard.js';
import { preferences } from '../../commands/preferences.js';
import { tournament } from '../../commands/tournament.js';
import { calls } from '../../src/db/schema/index.js';
import { CHAMPION_TITLE } from '../../src/engine/character/titles.js';
import { findPlayer } from '../../src/game/characters/store.js';
import { prune } from '../../src/game/clock/prune.js';
import { erasePlayer } from '../../src/game/privacy/erase.js';
import { findTournament } from '../../src/game/tournaments/store.js';
import { DAY_MS, forfeit, heroesNamed, winDuel } from '../support/arena.js';
import { arrange, isLive } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();
const FOUR = ['Ann', 'Bob', 'Cat', 'Dan'];
const WAIT_MS = 600_000;

/** The bracket is drawn once all have joined. `signup` is the message as it was before that. */
async function hold(...names) {
  const options = typeof names[0] === 'object' ? names.shift() : {};
  const players = await heroesNamed(table, ...names);
  await table.db.delete(calls);
  const signup = await players[0].run(tournament, { size: names.length, ...options });
  let bracket = signup;
  for (const other of players.slice(1)) bracket = await other.press(signup, 'Join');
  return { players, signup, bracket, shown: async () => (await players[1].press(signup, 'Refresh')).plain };
}

/** Whom the calls that are due tell this. */
async function called(words) {
  const sentences = (await table.sendCalls()).flatMap(({ content }) => content.split('\n'));
  return sentences
    .filter((one) => one.includes(words))
    .flatMap((one) => one.match(/(?<=<@)\d+/g))
    .sort();
}

const meet = async (bracket, first, second) =>
  second.press(await first.press(bracket, 'Play my match'), 'Play my match');

test('a real field and fought duels make a champion, who may fight as a class that the bracket never shows', async () => {
  const { players, bracket, shown } = await hold(...FOUR);
  const [ann, bob, cat, dan] = players;
  await ann.pick(await ann.press(await ann.press(bracket, 'Arena loadout'), 'Change class'), 'Wizard');
  expect(await shown()).not.toContain('Wizard');
  const semi = await meet(bracket, ann, dan);
  expect((await table.matchOf(ann)).state.fight.fighters[0].kit.classId).toBe('wizard');
  await winDuel(table, semi, ann, dan);
  expect((await ann.press(bracket, 'Play my match')).plain).toContain('You are through to the final.');
  await winDuel(table, await meet(bracket, bob, cat), bob, cat);
  await winDuel(table, await meet(bracket, ann, bob), ann, bob);
  expect(await shown()).toContain('Ann is the champion, and earns the title the Champion!');
  expect(await table.characterOf(ann)).toMatchObject({ title: CHAMPION_TITLE, titles: [CHAMPION_TITLE] });
  expect((await findPlayer(table.db, ann.id)).deeds).toMatchObject({ 'tournaments-played': 1, 'tournaments-won': 1 });
  expect((await bob.run(leaderboard, { board: 'tournaments' })).plain).toContain('Ann the Champion · 1 win');
});

test('a cup of two and a withdrawal gives nothing, and says so', async () => {
  const { players, bracket, shown } = await hold('Ann', 'Bob');
  const [ann, bob] = players;
  await ann.press(bracket, 'Play my match');
  await bob.press(await bob.press(bracket, 'Withdraw'), 'Yes, withdraw');
  expect(await shown()).toContain('Ann wins. It gives no title');
  expect((await table.characterOf(ann)).titles).toEqual([]);
  expect((await findPlayer(table.db, ann.id)).deeds['tournaments-won']).toBeUndefined();
  expect((await ann.run(leaderboard, { board: 'tournaments' })).plain).toContain('Nobody is here yet');
});

test('nor does a full field that forfeits at once', async () => {
  const { players, bracket, shown } = await hold(...FOUR);
  const [ann, bob, cat, dan] = players;
  for (const [winner, loser] of [
    [ann, dan],
    [bob, cat],
    [ann, bob],
  ]) {
    await forfeit(loser, await meet(bracket, winner, loser));
  }
  expect(await shown()).toContain('Ann wins. It gives no title');
});

test('the clock deals with no-shows, and with someone who said ready and went into another match', async () => {
  const { players, bracket, shown } = await hold(...FOUR);
  const [ann, , , dan] = players;
  await ann.press(bracket, 'Play my match');
  await ann.run(fight);
  expect((await dan.press(bracket, 'Play my match')).plain).toContain('You are ready');
  expect(await called('opponent has turned up')).toEqual([ann.id]);
  expect((await ann.press(bracket, 'Play my match')).plain).toContain('You are in a match');
  await table.passTime(WAIT_MS);
  expect(await shown()).toMatch(/Dan goes on: Ann did not show\n\S+ Neither Bob nor Cat played.*Dan has a bye/s);
  expect(await shown()).toContain('Dan wins. It gives no title');
});

test('a drawn duel is played again, and a forfeit decides it', async () => {
  const { players, bracket, shown } = await hold('Ann', 'Bob');
  const [ann, bob] = players;
  const drawn = await meet(bracket, ann, bob);
  await arrange(table, ann, (game) => Object.assign(game, { round: 60 }));
  for (const player of players) await player.press(drawn, 'Defend');
  expect(await shown()).toContain('again, closes');
  await forfeit(ann, await meet(bracket, bob, ann));
  expect(await shown()).toContain('Bob beat Ann');
});

test('withdrawing, or deleting one’s data in mid-duel, lets the opponent through', async () => {
  const { players, bracket, shown } = await hold(...FOUR);
  const [ann, bob, cat, dan] = players;
  await bob.press(await bob.press(bracket, 'Withdraw'), 'Yes, withdraw');
  await meet(bracket, ann, dan);
  await erasePlayer(table.game, ann.request().caller, (await findPlayer(table.db, ann.id)).createdAt.getTime());
  expect(await shown()).toMatch(/Dan beat Seed 1\n\S+ Cat goes on: Bob withdrew.*Dan vs Cat/s);
  expect((await dan.run(leaderboard, { player: dan })).plain).toContain('Beat a retired Warrior');
  expect(isLive(await meet(bracket, cat, dan))).toBe(true);
});

test('Leave on an outdated sign-up shows the bracket and asks, and withdraws nobody', async () => {
  const { players, signup, shown } = await hold(...FOUR);
  const pressed = await players[0].press(signup, 'Leave');
  expect([pressed.isUpdate, pressed.plain.includes('Ann vs Dan')]).toEqual([true, true]);
  expect(pressed.aside.plain).toContain('you are still in it');
  await players[0].press(pressed.aside, 'Yes, withdraw');
  expect(await shown()).toContain('Dan goes on: Ann withdrew');
});

test('sign-up takes no custom character, second tournament or bad figure, and is cancelled with too few', async () => {
  const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
  const custom = await table.hero({ class: 'mage', offense: 99 });
  for (const size of [-1, 0, 1, 65, 2 ** 53 - 1]) {
    expect((await ann.run(tournament, { size })).plain).toContain('from 2 to 64');
  }
  expect((await ann.as({ guildId: null }).run(tournament)).refusal).toBe('arena-needs-server.tournaments');
  const signup = await ann.press(await ann.run(tournament), 'Open sign-up');
  expect((await ann.run(tournament, { size: 8 })).refusal).toBe('tournament-refusal.under-way');
  expect((await ann.press(signup, 'Start')).refusal).toBe('tournament-refusal.too-few');
  expect((await ann.press(signup, 'Join')).refusal).toBe('tournament-refusal.already-in');
  expect((await ann.run(tournament, { action: 'play' })).refusal).toBe('tournament-refusal.not-drawn');
  expect((await custom.press(signup, 'Join')).refusal).toBe('arena-custom.tournaments');
  expect((await bob.press(signup, 'Join')).plain).toContain('(2/64)');
  expect((await bob.press(signup, 'Start')).refusal).toBe('tournament-refusal.not-host');
  expect((await bob.press(signup, 'Leave')).plain).toContain('(1/64)');
  await table.passTime(WAIT_MS);
  expect((await bob.press(signup, 'Refresh')).plain).toContain('too few joined');
});

test('Cancel asks first, and only those who may', async () => {
  const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
  const signup = await ann.run(tournament, { action: 'open' });
  expect((await bob.press(signup, 'Cancel')).refusal).toBe('tournament-refusal.not-yours');
  const question = await ann.press(signup, 'Cancel');
  expect([question.isPrivate, question.plain.includes('Cancel the tournament?')]).toEqual([true, true]);
  expect((await bob.press(signup, 'Join')).plain).toContain('(2/64)');
  expect((await ann.press(question, 'Yes, cancel it')).board.plain).toContain('Tournament cancelled');
  expect((await ann.press(question, 'Yes, cancel it')).refusal).toBe('tournament-refusal.over');
});

test('once it is drawn, only a moderator can cancel it, and a cancelled one is not kept', async () => {
  const { players, signup } = await hold('Ann', 'Bob');
  expect((await players[0].press(signup, 'Cancel')).plain).toContain('a moderator at any time');
  const cancelled = await table.newcomer({ moderator: true }).run(tournament, { action: 'cancel' });
  expect(cancelled.board.plain).toContain('Tournament cancelled');
  table.nowMs += 31 * DAY_MS;
  await prune(table.game);
  expect(await findTournament(table.game, players[0].request().caller, null)).toBeNull();
});

test('namesakes are told apart, and so are names that a large bracket cuts alike', async () => {
  const long = 'Bartholomew the Very';
  const { players, bracket } = await hold('Sam', 'Sam', `${long} Old`, `${long} Young`, ...'ABCDE');
  const round = await players[0].pick(bracket, 'Round of 16');
  for (const name of ['Sam (1)', 'Sam (2)', '… (1)', '… (2)']) expect(round.plain).toContain(name);
  expect(JSON.stringify(bracket.picture)).toContain('Sam (2)');
});

test('everyone is called at the draw, and someone who turned up never goes out to a higher seed who did not', async () => {
  const { players, bracket, shown } = await hold('Ann', 'Bob', 'Cat');
  const [ann, bob, cat] = players;
  const [call] = await table.sendCalls();
  expect(call.content).toMatch(RegExp(`pairing is open.*${bob.id}.*${cat.id}.*\\n.*you have a bye.*${ann.id}`));
  await winDuel(table, await meet(bracket, bob, cat), cat, bob);
  await table.passTime(0);
  await table.passTime(15_000);
  expect(await called('pairing is open')).toEqual([ann.id, cat.id]);
  await table.passTime(WAIT_MS);
  expect(await shown()).toContain('Cat goes on: Ann did not show');
});

test('a ready from hours ago starts no clock, and two who never meet play a slow duel', async () => {
  const { players, bracket } = await hold({ wait: 1440 }, 'Ann', 'Bob');
  const [ann, bob] = players;
  await ann.press(bracket, 'Play my match');
  await table.passTime(DAY_MS / 2);
  expect((await bob.press(bracket, 'Play my match')).plain).toContain('it becomes a slow duel');
  expect(await table.matchOf(ann)).toBeFalsy();
  await table.passTime(DAY_MS / 2);
  const [call] = await table.sendCalls();
  expect(call.pings.toSorted()).toEqual([ann.id, bob.id]);
  expect(isLive(await ann.as({ guildId: null }).press(call, call.buttons[0]))).toBe(true);
});

test('a ready at the last second leaves the other time to answer', async () => {
  const { players, bracket } = await hold('Ann', 'Bob');
  await players[0].press(bracket, 'Play my match');
  await table.passTime(WAIT_MS - 1000);
  await players[1].press(bracket, 'Play my match');
  await table.passTime(120_000);
  expect(isLive(await players[0].as({ guildId: null }).press(bracket, 'Play my match'))).toBe(true);
});

test('a finalist whose opponent withdraws wins without pressing anything', async () => {
  const { players, bracket, shown } = await hold('Ann', 'Bob');
  await players[1].press(await players[1].press(bracket, 'Withdraw'), 'Yes, withdraw');
  expect(await shown()).toContain('Ann wins.');
});

test('the final of a cancelled tournament announces no winner', async () => {
  const { players, bracket } = await hold({ games: 3 }, 'Ann', 'Bob');
  const final = await meet(bracket, ...players);
  expect(final.plain).toContain('Game 1');
  await table.newcomer({ moderator: true }).run(tournament, { action: 'cancel' });
  const { board } = await forfeit(players[1], final);
  expect(board.plain).toContain('The tournament was cancelled');
  expect(board.plain).not.toContain('wins the tournament');
});

test('a Swiss takes a latecomer, lets a player go, and crowns the top of its standings', async () => {
  const players = await heroesNamed(table, ...FOUR, 'Eve');
  const [ann, bob, cat, dan, eve] = players;
  expect((await ann.run(tournament, { format: 'swiss', size: 3 })).plain).toContain('from 4 to 128');
  const signup = await ann.run(tournament, { format: 'swiss', size: 5 });
  for (const player of [bob, cat, dan]) await player.press(signup, 'Join');
  const board = await ann.press(signup, 'Start');
  expect((await eve.press(board, 'Join')).aside.plain).toContain('when the next round begins');
  expect((await (await table.hero()).press(board, 'Join')).refusal).toBe('tournament-refusal.full');
  await winDuel(table, await meet(board, ann, cat), ann, cat);
  expect((await cat.press(board, 'Play my match')).plain).toContain('The next round is paired');
  await dan.press(await dan.press(board, 'Withdraw'), 'Yes, withdraw');
  expect((await ann.press(board, 'Refresh')).plain).toMatch(/Round 2 of 3.*Ann vs Bob.*Cat vs Eve/s);
  for (const [winner, loser] of [
    [ann, bob],
    [cat, eve],
    [ann, eve],
    [bob, cat],
  ]) {
    await winDuel(table, await meet(board, winner, loser), winner, loser);
  }
  expect((await ann.press(board, 'Refresh')).plain).toMatch(/Ann is the champion.*1\. Ann · 3 .*2\. Bob · 2 /s);
  expect((await eve.pick(board, 'Standings')).plain).toMatch(/Dan · 0 .* left/);
});

test('a start time is read in the host’s time zone, and only those who check in play', async () => {
  const [ann, bob, cat] = await heroesNamed(table, 'Ann', 'Bob', 'Cat');
  table.nowMs = Date.UTC(2030, 0, 1, 12);
  for (const start of ['soon', '25:00', 'sa 8', '13pm', '2030-02-30 20:00', '2029-12-31 20:00']) {
    expect((await ann.run(tournament, { start })).refusal).toMatch(/^tournament-start/);
  }
  await ann.run(preferences, { timezone: 'America/Sao_Paulo' });
  const signup = await ann.run(tournament, { start: 'Wed 8pm', size: 3 });
  const startsAtMs = Date.UTC(2030, 0, 2, 23);
  for (const player of [bob, cat])
    expect((await player.press(signup, 'Join')).text).toContain(`<t:${startsAtMs / 1000}:F>`);
  await table.passTime(startsAtMs - 3 * WAIT_MS - table.nowMs);
  const call = (await table.sendCalls()).find(({ pings }) => pings.includes(ann.id));
  expect(call.pings).toEqual([ann.id, bob.id, cat.id]);
  for (const player of [ann, cat.as({ guildId: null })])
    expect((await player.press(call, 'Check in')).isPrivate).toBe(true);
  await table.passTime(3 * WAIT_MS);
  expect((await bob.press(signup, 'Refresh')).plain).toMatch(/2 players.*Ann vs Cat/s);
});

test('a manager’s weekly tournament opens by itself, keeps its hour when the clocks change, and can be stopped', async () => {
  const [boss, ann] = [await table.hero('mage', { manager: true }), await table.hero()];
  table.nowMs = Date.UTC(2030, 2, 25);
  expect((await ann.run(tournament, { repeat: true, start: '20:00' })).refusal).toBe('for-managers');
  expect((await boss.run(tournament, { repeat: true })).refusal).toBe('tournament-start.needed');
  await boss.run(preferences, { timezone: 'Europe/London' });
  const set = await boss.run(tournament, { repeat: true, start: 'saturday 20:00', format: 'swiss' });
  await table.passTime(5 * DAY_MS);
  expect((await ann.run(tournament)).text).toMatch(RegExp(`Swiss.*<t:${Date.UTC(2030, 2, 30, 20) / 1000}:F>`, 's'));
  await boss.run(tournament, { action: 'cancel' });
  expect((await ann.run(tournament)).text).toContain(`<t:${Date.UTC(2030, 3, 6, 19) / 1000}:F>`);
  await boss.press(set, 'Stop the weekly one');
  await table.passTime(7 * DAY_MS);
  expect((await ann.run(tournament)).plain).toContain('None is under way');
});

test('an evening’s cup is held beside a slow one, and each button keeps to its own', async () => {
  const { players, bracket: slow } = await hold({ pace: 'slow' }, ...FOUR);
  const [ann, bob, cat, dan] = players;
  expect((await bob.run(tournament, { pace: 'slow' })).plain).toContain('or open a live one beside it');
  const live = await bob.press(await ann.run(tournament, { size: 2 }), 'Join');
  const result = await forfeit(dan, await dan.press(slow, 'Play my match'));
  expect((await ann.press(result, 'Bracket')).plain).toMatch(/4 players.*Ann beat Dan/s);
  expect((await ann.press(result, 'Next match')).plain).toContain('You are through to the final');

  expect((await cat.run(tournament, { action: 'play' })).plain).toContain('Semi-final');
  const choice = await ann.run(tournament, { action: 'play' });
  expect((await ann.press(choice, '2. Quick')).plain).toContain('You are ready');
  expect((await bob.press(live, 'tournament:play')).plain).toContain('You are in several');
  expect((await bob.press(live, 'tournament:show')).plain).toContain('Several are under way');
  await forfeit(bob, await bob.press(live, 'Play my match'));
  await table.passTime(0);
  expect((await bob.run(tournament)).plain).toMatch(/Knockout · slow.*Bob vs Cat/s);
});

test('a planned and a weekly one block neither each other nor a quick one, and a cancel asks which', async () => {
  const [boss, ann] = [await table.hero('mage', { manager: true }), await table.hero()];
  table.nowMs = Date.UTC(2031, 0, 1, 12);
  await ann.run(tournament, { start: '2031-01-06 20:00' });
  for (const long of [{ wait: 1440 }, { signup: 1440 }, { start: '20:00' }]) {
    expect((await ann.run(tournament, long)).plain).toContain('a start time or a long wait');
  }
  await boss.run(tournament, { repeat: true, start: '20:00', format: 'swiss' });
  await table.passTime(0);
  const listed = await ann.run(tournament);
  expect(listed.plain).toMatch(/1\. Planned.*You have entered.*2\. Weekly.*Swiss.*Every week/s);
  expect((await ann.press(listed, '2. Weekly')).plain).toContain('(0/128)');
  expect((await ann.press(listed, 'New tournament')).plain).toContain('(1/64)');

  const choice = await boss.run(tournament, { action: 'cancel' });
  expect((await ann.press(choice, '2. Weekly')).refusal).toBe('tournament-refusal.not-yours');
  await boss.press(await boss.press(choice, '1. Planned'), 'Yes, cancel it');
  expect((await ann.run(tournament)).buttons.map(({ label }) => label)).toEqual(['1. Weekly', '2. Quick', 'Home']);
});
