import { expect, test } from 'vitest';
import { duel } from '../../commands/duel.js';
import { leaderboard } from '../../commands/leaderboard.js';
import { moderate } from '../../commands/moderate.js';
import { tournament } from '../../commands/tournament.js';
import { standingOf } from '../../src/game/arena/ratings.js';
import { beat, heroesNamed } from '../support/arena.js';
import { useTable } from '../support/table.js';

const table = useTable();
const standing = (member) => standingOf(table.game, table.guildId, member.id);

test('remove takes a member off this server’s boards alone, until it is undone', async () => {
  const [cheat, bob] = await heroesNamed(table, 'Cheat', 'Bob');
  const [moderator, elsewhere] = [table.newcomer({ moderator: true }), { guildId: table.newId() }];
  await beat(table, cheat, bob);
  await beat(table, cheat.as(elsewhere), bob.as(elsewhere));
  expect((await bob.run(moderate, { subcommand: 'remove', player: cheat })).isRefusal).toBe(true);
  const removed = await moderator.run(moderate, { subcommand: 'remove', player: cheat });
  for (const board of ['rating', 'level']) {
    expect((await bob.run(leaderboard, { board })).plain).toMatch(/^(?!.*Cheat).*1 of 1/s);
  }
  expect((await cheat.run(leaderboard)).plain).toContain('a moderator has taken you off');
  expect((await bob.as(elsewhere).run(leaderboard)).plain).toContain('Cheat');

  await moderator.press(removed, 'Undo');
  expect((await bob.run(leaderboard)).plain).toMatch(/1\. \S+ Cheat.*Rating 1662/s);
  const run = async (subcommand, player) => (await moderator.run(moderate, { subcommand, player })).refusal;
  expect(await run('restore', cheat)).toBe('ladder-refusal.not-removed');
  expect(await run('remove', table.newcomer())).toBe('ladder-refusal.stranger');
});

test('void asks, and then takes back one duel’s rating, tally and use of the allowance, once', async () => {
  const [ann, bob, cat] = await heroesNamed(table, 'Ann', 'Bob', 'Cat');
  const moderator = table.newcomer({ moderator: true });
  expect((await moderator.run(moderate, { subcommand: 'void' })).refusal).toBe('ladder-refusal.none-rated');
  await beat(table, ann, cat);
  const before = await standing(ann);
  await beat(table, ann, bob);
  const list = await moderator.run(moderate, { subcommand: 'void', player: bob });
  const [{ value }, ...others] = list.menus[0].options;
  expect(others).toEqual([]);
  const byNumber = async (member) => (await member.run(moderate, { subcommand: 'void', match: Number(value) })).refusal;
  expect(await byNumber(bob.as({ moderator: true }))).toBe('ladder-refusal.own-duel');
  expect(await byNumber(moderator.as({ guildId: table.newId() }))).toBe('ladder-refusal.unrated');

  const question = await moderator.pick(list, value);
  expect(question.plain).toMatch(/Ann \+\d+\nBob −\d+/);
  expect((await standing(ann)).wins).toBe(2);
  expect((await moderator.press(question, 'Annul it')).plain).toMatch(/Ann −\d+\nBob \+\d+/);
  expect((await moderator.press(question, 'Annul it')).refusal).toBe('ladder-refusal.annulled');
  const after = await standing(ann);
  expect([Math.round(after.rating), after.wins]).toEqual([Math.round(before.rating), 1]);
  expect(after.deviation).toBeCloseTo(before.deviation);
  expect((await bob.run(leaderboard)).plain).toMatch(/None yet.*Warrior · 2 picks/s);
  expect((await bob.run(leaderboard, { player: bob })).plain).toContain('rating annulled');
  expect((await beat(table, ann, bob)).plain).not.toContain('Counts for');
});

test('name reaches the sign-up list and open invitations, and withdraws those to one player', async () => {
  const [rude, bob] = await heroesNamed(table, 'Rude', 'Bob');
  const moderator = table.newcomer({ moderator: true });
  await rude.run(tournament, { action: 'open' });
  await rude.run(duel, { rated: true });
  const named = await rude.run(duel, { opponent: bob });
  const reset = await moderator.pick(await moderator.run(moderate, { subcommand: 'name', player: rude }), /Rude/);
  const { name } = await table.characterOf(rude);
  expect(reset.reply.elsewhere.map(({ screen }) => JSON.stringify(screen.embeds))).toEqual([
    expect.stringContaining(`${name} (host)`),
    expect.stringContaining('Invitation withdrawn'),
    expect.stringContaining(`**${name}**, as a class`),
  ]);
  expect((await bob.press(named, 'Accept')).refusal).toBe('invitation-refusal.gone');
});
