import { eq, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { shippedMigrations } from '../../src/db/migrate.js';
import { members, packs, servers } from '../../src/db/schema/index.js';
import { REMOVED_SERVER_DAYS } from '../../src/engine/server-settings.js';
import { DAY_MS } from '../support/arena.js';
import { dumpDatabase } from '../support/dump.js';
import { arrange, isLive, makeSturdy, roundOf, setOut } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld({ pictures: true });
let made = 0;

async function server() {
  const guild = `Server ${++made}`;
  const boss = await world.hero('warrior', { manager: true, guild });
  return { guild, boss, ann: await world.hero('knight', { guild }) };
}

describe('/settings', () => {
  test('keeps the game to its channels, but not /settings or /privacy', async () => {
    const { guild, boss, ann } = await server();
    const annInTavern = world.discord.player(ann.name, { guild, channel: 'tavern' });
    const panel = await boss.run(`/settings channels:<#${annInTavern.channel.id}>`);
    expect((await ann.run('/status')).text).toContain(`played in <#${annInTavern.channel.id}>`);
    expect((await annInTavern.run('/status')).plain).toContain('Knight');
    expect((await ann.run('/privacy')).plain).toContain('Your data');
    for (const label of ['Add this channel', 'Remove this channel', 'Play anywhere']) {
      await boss.press(panel, label);
      expect((await ann.run('/status')).plain.includes('Knight')).toBe(label !== 'Remove this channel');
    }
  });

  test('lets no private screen lead into the game elsewhere, while a board that is there plays on', async () => {
    const { guild, boss, ann } = await server();
    const board = await ann.run('/fight');
    const tavern = world.discord.player(ann.name, { guild, channel: 'tavern' }).channel;
    await boss.run(`/settings channels:<#${tavern.id}>`);
    expect((await boss.press(await boss.run('/help'), { customId: 'fight:start' })).text).toContain('played in');
    expect(await world.matchOf(boss)).toBeUndefined();
    expect((await ann.press(board, 'Defend')).isUpdate).toBe(true);
  });

  test('sets the clock of the next match, and turns pictures off', async () => {
    const { boss, ann } = await server();
    await boss.run('/settings clock:20 pictures:false');
    expect((await ann.run('/status')).files).toEqual([]);
    const board = await setOut([ann, boss]);
    await arrange(world, ann, makeSturdy);
    await ann.press(board, 'Attack');
    await world.passTime(21_000);
    expect(roundOf(board.message)).toBe(2);
  });

  test('lets play go on when its only channel is deleted, and names only those that are left', async () => {
    const { guild, boss, ann } = await server();
    const [first, second] = ['one', 'two'].map((channel) => world.discord.player(ann.name, { guild, channel }).channel);
    await boss.run(`/settings channels:<#${first.id}> <#${second.id}>`);
    world.discord.standIn.faults.deleteChannel(first);
    expect((await ann.run('/status')).text).toContain(`played in <#${second.id}>.`);
    world.discord.standIn.faults.deleteChannel(second);
    expect((await ann.run('/status')).plain).toContain('Knight');
    expect((await boss.run('/settings')).plain).toContain('Channels\nAnywhere');
  });

  test("takes a category for its channels and their threads, and refuses another server's channel", async () => {
    const { guild, boss, ann } = await server();
    const inThread = world.discord.player(ann.name, { guild, category: 'games', channel: 'dice', thread: 'aside' });
    await boss.run(`/settings channels:<#${inThread.channel.thread.parent.category.id}>`);
    expect((await inThread.run('/status')).plain).toContain('Knight');
    expect((await boss.press(await boss.run('/status'), 'Settings')).plain).toContain('Server settings');
    expect((await boss.run(`/settings channels:<#${world.newcomer().channel.id}>`)).plain).toContain('has no channel');
  });
});

test('/moderate changes the board of the match that it renames a player in, or ends', async () => {
  const { guild, boss, ann } = await server();
  const rude = await world.hero('mage name:Unspeakable', { guild });
  const board = await setOut([rude, ann]);
  await world.bot.idle();
  await boss.pick(await boss.run('/moderate name', { player: rude }), 'Unspeakable');
  await world.bot.idle();
  expect(board.message.plain).toContain((await world.characterOf(rude)).name);
  await boss.press(await boss.run('/moderate end', { player: ann }), 'End the fight');
  await world.bot.idle();
  expect([isLive(board.message), await world.matchOf(ann), await world.matchOf(rude)]).toEqual([
    false,
    undefined,
    undefined,
  ]);
});

describe('a server that the bot leaves', () => {
  async function furnished() {
    const { boss, ann } = await server();
    const guildId = boss.guild.id;
    await boss.run('/settings clock:30');
    await ann.run('/quest dungeon:daily');
    await world.db
      .insert(packs)
      .values({ guildId, name: 'p', content: {}, counts: [], sizeBytes: 1, importedAt: new Date() });
    await world.passTime(1000);
    const become = async (state) => {
      world.discord.standIn.faults.setGuildState(boss.guild, state);
      await world.discord.settled();
      await world.passTime(1000);
    };
    const rowsLeft = async () =>
      (await world.db.$count(packs, eq(packs.guildId, guildId))) +
      (await world.db.$count(members, eq(members.guildId, guildId))) +
      (await world.db.$count(servers, eq(servers.id, guildId)));
    return { ann, guild: boss.guild, become, rowsLeft };
  }

  test('is never taken for one that has only installed the commands', async () => {
    const guild = world.discord.player('Nobody', { guild: 'Commands only' }).guild;
    await world.bot.stop();
    guild.state = 'commandsOnly';
    await world.restart();
    await world.newcomer({ guild: guild.name, manager: true }).run('/settings clock:30');
    await world.restart();
    await world.passTime((REMOVED_SERVER_DAYS + 1) * DAY_MS);
    expect(await world.db.$count(servers, eq(servers.id, guild.id))).toBe(1);
  });

  test('is noticed when that happened during the upgrade from release 0.1.0', async () => {
    const { guild, rowsLeft } = await furnished();
    await world.bot.stop();
    await world.db.update(servers).set({ hasBot: false }).where(eq(servers.id, guild.id));
    const upgrade = shippedMigrations()[3].sql.find((statement) => statement.includes('UPDATE servers'));
    await world.db.execute(sql.raw(upgrade));
    world.discord.standIn.faults.setGuildState(guild, 'removed');
    await world.restart();
    await world.passTime((REMOVED_SERVER_DAYS + 1) * DAY_MS);
    expect(await rowsLeft()).toBe(0);
  });

  test('loses its data after the waiting time, but not for an outage or if it asks the bot back', async () => {
    const [removed, missed, down, returned] = [
      await furnished(),
      await furnished(),
      await furnished(),
      await furnished(),
    ];
    await removed.become('removed');
    await down.become('unavailable');
    await returned.become('removed');
    await world.bot.stop();
    world.discord.standIn.faults.setGuildState(missed.guild, 'removed');
    await world.restart();

    await world.passTime((REMOVED_SERVER_DAYS - 1) * DAY_MS);
    await returned.become('joined');
    const rowsLeft = () => Promise.all([removed, missed, down, returned].map((one) => one.rowsLeft()));
    expect(await rowsLeft()).toEqual([4, 4, 4, 4]);
    await world.passTime(2 * DAY_MS);
    expect(await rowsLeft()).toEqual([0, 0, 4, 4]);
    expect(await dumpDatabase(world.db)).not.toContain(removed.guild.id);
    expect((await world.characterOf(removed.ann)).classId).toBe('knight');
  });
});
