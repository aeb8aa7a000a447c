import { PermissionFlagsBits as Can } from 'discord.js';
import { expect, test } from 'vitest';
import { ratings, tournaments } from '../../src/db/schema/index.js';
import { beginDuel, DAY_MS, rivals, winDuel } from '../support/arena.js';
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
  await world.bot.idle();
  world.discord.standIn.faults.denyPermissions(ann.channel, []);
  await world.passTime(61_000);

  await world.restart({ downForMs: 60 * MINUTE_MS });
  await world.passTime(8 * MINUTE_MS);
  expect((await ann.press(bracket, 'Play my match')).isPrivate).toBe(true);
  await world.passTime(1000);
  await world.bot.idle();
  const call = bob.messages().at(-1);
  expect(call.pings).toEqual([`<@${bob.id}>`]);
  const semi = await bob.press(call, 'Play my match');
  expect([isLive(semi), semi.plain.includes('Semi-final')]).toEqual([true, true]);
  await world.passTime(1000);
  await world.bot.idle();
  expect(ann.messages().at(-1).pings).toEqual([`<@${ann.id}>`]);
  const result = await winDuel(world, semi, ann, bob);
  expect((await bob.press(result, 'Next match')).plain).toContain('You are out');

  await ann.press(result, 'Next match');
  const final = await cat.press(bracket, 'Play my match');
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

async function sweep(ms = 1000) {
  await world.passTime(ms);
  await world.bot.idle();
}

/** A server whose first player is its manager, with a role at position 20 that has Manage Roles. */
async function serverWithRoles() {
  const players = await rivals(world, NAMED);
  const { guild } = players[0];
  const role = (name, changes?) => world.discord.standIn.world.role(guild, name, changes);
  role('Staff', { position: 20, permissions: Can.ManageGuild | Can.ManageRoles }).holders.add(players[0].id);
  return { players, guild, role };
}

test('a role is refused as a prize if it carries powers, or if the manager could not give it', async () => {
  const { players, role } = await serverWithRoles();
  const [ann] = players;
  const naming = async (named) => (await ann.run('/settings', { champion: named })).plain;
  expect(await naming(role('Mods', { permissions: Can.BanMembers }))).toContain(
    'carries powers, in the server or in a channel: Ban Members',
  );
  expect(await naming(role('Local', { allowed: new Map([[ann.channel, Can.ManageMessages]]) }))).toContain(
    'Manage Messages',
  );
  expect(await naming(role('High', { position: 30 }))).toContain('not below your highest role, “Staff”');
  expect(await naming(role('Dicehold'))).toContain('belongs to an app');
  expect(await naming(ann.guild)).toContain('Everyone has that role');
  role('Staff', { permissions: Can.ManageGuild });
  expect(await naming(role('Plain'))).toContain('You lack Manage Roles');
  expect((await ann.press(await ann.run('/settings'), 'Prizes')).plain).toContain('None.');
});

test('the champion’s role is given once the bot can, passes on, and is not given once it has powers', async () => {
  const { players, guild, role } = await serverWithRoles();
  const [ann, bob, cat] = players;
  const plan = { guildId: guild.id, status: 'finished', size: 4, signupMinutes: 1, waitMinutes: 2, boards: [] };
  const crown = async ({ id }) => {
    await world.db.insert(tournaments).values({ ...plan, championId: id, origin: new Date(0), endedAt: new Date(0) });
    await sweep(10 * MINUTE_MS);
    return [...prize.holders];
  };
  const prize = role('Victor', { position: 15 });
  const panel = await ann.run('/settings champion:@Victor');
  expect([panel.plain.includes('The bot lacks Manage Roles'), await crown(bob)]).toEqual([true, []]);
  role('Dicehold', { permissions: Can.ManageRoles });
  expect((await ann.press(panel, 'Check again')).plain).toContain(
    "“Victor” is not below the bot's highest role, “Dicehold”",
  );
  prize.position = 1;
  await sweep();
  expect([[...prize.holders], await crown(cat)]).toEqual([[bob.id], [cat.id]]);
  await cat.press(await cat.run('/privacy action:delete'), 'Delete everything');
  expect([...prize.holders]).toEqual([]);
  prize.permissions = Can.Administrator;
  expect(await crown(ann)).toEqual([]);
  guild.roles = guild.roles.filter((one) => one !== prize);
  expect((await ann.press(panel, 'Check again')).plain).toContain('That role was deleted');
  expect((await ann.press(panel, "No champion's role")).plain).not.toContain('deleted');
});

test('the top tier has its role until it is cleared, and a season ends with one podium', async () => {
  const { players, guild, role } = await serverWithRoles();
  const [ann, bob] = players;
  role('Dicehold', { permissions: Can.ManageRoles });
  const prize = role('Elite');
  await winDuel(world, await beginDuel(bob, ann, { rated: true }), bob, ann);
  await world.db.update(ratings).set({ draws: 5 });
  const panel = await ann.run('/settings toptier:@Elite podium:#adventure');
  await sweep();
  expect([...prize.holders]).toEqual([bob.id]);
  world.discord.standIn.faults.next('dropAfter', { route: 'postMessage' });
  for (const ms of [91 * DAY_MS, DAY_MS]) await sweep(ms);
  const podiums = ann.messages().filter(({ plain }) => plain.includes('Season 1 is over'));
  expect(podiums.map(({ plain }) => plain)).toEqual([expect.stringMatching(/🥇 Bob.*🥈 Ann/s)]);
  await ann.press(panel, "No top tier's role");
  await sweep();
  expect([...prize.holders]).toEqual([]);
  await ann.run('/settings', { podium: world.discord.standIn.world.channel(guild, 'hall') });
  world.discord.standIn.faults.deleteChannel(world.discord.standIn.world.channel(guild, 'hall'));
  expect((await ann.press(panel, 'Check again')).plain).toContain('Its channel was deleted');
});

test('a weekly tournament posts a sign-up that is kept up to date', async () => {
  const { players } = await serverWithRoles();
  await players[0].run('/tournament repeat:true start:20:00');
  await sweep();
  const signup = players[0].messages().at(-1);
  expect(signup.plain).toContain('Tournament sign-up (0/64)');
  await players[0].run('/tournament action:cancel');
  await world.bot.idle();
  expect(players[0].messages().find(({ id }) => id === signup.id).plain).toContain('cancelled');
});
