import { eq, getTableColumns, getTableName } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { players, seenEvents, tournaments } from '../../src/db/schema/index.js';
import { columnsReferringTo, TABLES } from '../../src/db/tables.js';
import { auditBooks } from '../../src/game/books.js';
import { callPlayer } from '../../src/game/calls/calls.js';
import { noteHolder } from '../../src/game/honours/store.js';
import { leaveMatch } from '../../src/game/matches/play.js';
import { allRows, dumpDatabase } from '../support/dump.js';
import { arrange, fightOut, isLive, makeSturdy, makeWinnable, roundOf, setOut } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
let made = 0;

/** Every field of the schema that holds a user's id, as `[table, field]`. */
const USER_FIELDS = TABLES.flatMap((table) => {
  const names = (table === players ? [players.id] : columnsReferringTo(table, players)).map(({ name }) => name);
  const fields = Object.entries(getTableColumns(table)).filter(([, { name }]) => names.includes(name));
  return fields.map(([field]) => [getTableName(table), field]);
});

async function company(...names) {
  const guild = `Server ${++made}`;
  const heroes = [];
  for (const name of names) heroes.push(await world.hero(`warrior name:${name}`, { guild, manager: true }));
  for (const hero of heroes) await world.grant(hero, { gold: 100, items: ['health-potion'] });
  return heroes;
}

const exportOf = async (player) => JSON.parse((await player.run('/privacy action:export')).files[0].data);
const goldOf = async (player) => (await world.characterOf(player)).gold;
const leave = ({ id, guild }) =>
  leaveMatch(world.game, { userId: id, guildId: guild.id, interactionId: `leave ${++made}`, board: null }, {});
const duel = async (inviter, opponent, terms = {}) =>
  opponent.press(await inviter.run('/duel', { opponent, ...terms }), 'Accept');

async function erase(player) {
  await world.bot.idle();
  const done = await player.press(await player.run('/privacy action:delete'), 'Delete everything');
  expect(done.plain).toContain('Your data is deleted');
  await world.bot.idle();
}

async function drawBracket([host, ...others]) {
  const bracket = await host.run('/tournament action:open');
  for (const player of [host, ...others]) await player.press(bracket, 'Join');
  await host.press(bracket, 'Start');
  return bracket;
}

/** Puts the first player's id into every field that can hold one. A new such table needs a step here. */
async function playEverything(zed, ann) {
  await zed.pick(await zed.press(await zed.run('/play'), { customId: 'duel:loadout' }), 'none', 'duel:slot:1');
  await zed.press(await zed.run('/raid'), 'Fight');
  await leave(zed);
  await zed.run('/descent party:false');
  await leave(zed);
  await zed.run('/quest dungeon:daily');
  await leave(zed);
  for (const [author, player] of [
    [zed, ann],
    [ann, zed],
  ]) {
    await player.press(await author.run('/challenge trait:strong', { player }), 'Roll');
  }
  await zed.press(await ann.run('/challenge anyone:true'), 'Roll');
  await zed.press(await zed.run('/scene open title:Zedediah’s tale'), 'Join');
  await ann.run('/scene join');
  await zed.run('/scene say text:I am Zedediah.');
  const board = await setOut([zed, ann]);
  await arrange(world, zed, makeWinnable);
  while (isLive(board.message))
    for (const one of [zed, ann]) if (isLive(board.message)) await one.press(board, 'Attack');
  const lobby = await ann.run('/quest party:true');
  await zed.press(lobby, 'Join');
  await ann.press(lobby, 'Start');
  await leave(zed);
  await leave(ann);
  for (const loser of [zed, ann]) {
    await duel(zed, ann, { rated: true, wager: 10 });
    await leave(loser);
  }
  await drawBracket([zed, ann]);
  for (const player of [zed, ann]) await player.run('/tournament action:play');
  await leave(ann);
  await world.passTime(1000);
  // Neither quest went far enough to be sure of an event.
  await world.db.insert(seenEvents).values({ playerId: zed.id, eventIds: [] }).onConflictDoNothing();
  // A cup of two does not count, and a real one would take four players and their duels.
  await world.db.update(tournaments).set({ championId: zed.id }).where(eq(tournaments.hostId, zed.id));
  // Last opponents wait five minutes for someone else.
  for (const player of [zed, ann]) await player.run('/queue');
  await world.passTime(300_000);
  await noteHolder(world.game, { guildId: zed.guild.id, roleId: '1', playerId: zed.id, isGiven: true });
  await ann.run('/moderate remove', { player: zed });
  await zed.run('/character rename name:Zedediah Two');
  await zed.run('/preferences timezone:Europe/Lisbon');
  const calling = { about: 'queue 1', call: { kind: 'duel-begun' }, guildId: zed.guild.id, channelId: null };
  await callPlayer(world.db, world.game, zed.id, { ...calling, untilMs: world.nowMs + 60_000 });
  return zed.run('/duel');
}

describe('every table that holds a user’s id', () => {
  test('says so, by a reference to players', () => {
    const declared = USER_FIELDS.map((pair) => pair.join('.'));
    const textIds = TABLES.flatMap((table) =>
      Object.entries(getTableColumns(table))
        .filter(([field, { dataType }]) => dataType === 'string' && /(^id|Id|By)$|user|player/i.test(field))
        .map(([field]) => `${getTableName(table)}.${field}`),
    );
    const notUsers =
      /\.(guildId|channelId|roleId|(opponentC|c)lassId|itemId|weaponId|armorId)$|^(servers|receipts)\.id$/;
    expect(textIds.filter((name) => !declared.includes(name) && !notUsers.test(name))).toEqual([]);
  });

  test('is in the export, and keeps no trace of a player who deletes, while the others’ history stands', async () => {
    const [zed, ann] = await company('Zedediah', 'Annika');
    const invitation = await playEverything(zed, ann);
    const [stored, exported] = [await allRows(world.db), await exportOf(zed)];
    const held = (rows, field) => (rows ?? []).filter((row) => row[field] === zed.id).length;
    for (const [table, field] of USER_FIELDS) {
      expect(held(stored[table], field), `playEverything leaves ${table}.${field} empty`).toBeGreaterThan(0);
      // That row is the rival's, and would say who they are before the duel.
      const owed = field === 'rivalId' ? 0 : held(stored[table], field);
      expect(held(exported[table], field), `${table}.${field} in the export`).toBe(owed);
    }
    expect(exported.players[0].preferences).toEqual({ timeZone: 'Europe/Lisbon' });
    expect(Object.keys(exported)).toEqual(expect.arrayContaining(['inventory', 'ledger', 'matches']));
    expect(JSON.stringify(exported)).not.toMatch(new RegExp(`${ann.id}|"token"|"seed":"`));

    const history = async () => {
      const { characters, ratings, ledger, matches, duel_results: duels } = await exportOf(ann);
      return {
        characters,
        ratings,
        ledger,
        matches,
        duels: duels.filter((row) => row.playerId === ann.id).map((row) => row.result),
      };
    };
    const before = await history();
    await erase(zed);
    expect(await dumpDatabase(world.db)).not.toMatch(new RegExp(`${zed.id}|zedediah`, 'i'));
    expect(invitation.message.plain).toContain('Invitation withdrawn');
    expect(await history()).toEqual(before);
    expect(await auditBooks(world.db)).toEqual([]);
    for (const command of ['/replay', '/leaderboard', '/tournament']) {
      expect((await ann.run(command)).plain).not.toMatch(/Zedediah|Something broke/);
    }
  });
});

describe('deleting in mid-match', () => {
  test('forfeits a duel, so the opponent has the stakes and the win', async () => {
    const [zed, ann] = await company('Quillon', 'Annika');
    const board = await duel(zed, ann, { rated: true, wager: 30 });
    expect((await zed.run('/privacy action:delete')).plain).toContain('forfeit');
    await erase(zed);
    expect([await goldOf(ann), await world.matchOf(ann), isLive(board.message)]).toEqual([130, undefined, false]);
    expect(board.message.plain + (await dumpDatabase(world.db))).not.toContain('Quillon');
    expect(await auditBooks(world.db)).toEqual([]);
  });

  test.each(['fight', 'quest'])('leaves the rest of a party to play their %s on', async (kind) => {
    const [zed, ann] = await company('Yorrick', 'Annika');
    const board = await zed.run(`/${kind} party:true`, kind === 'fight' ? { monster: 'goblin' } : {});
    await ann.press(board, 'Join');
    await zed.press(board, 'Start');
    if (kind === 'fight') {
      await arrange(world, ann, (fight) => {
        makeSturdy(fight);
        // Whoever a monster turns on picks afresh, so these are after Annika already.
        for (const monster of fight.fighters.slice(2)) monster.move = { kind: 'attack', target: 1 };
      });
      await ann.press(board, 'Attack');
    }
    await erase(zed);
    expect(board.message.plain + (await dumpDatabase(world.db))).not.toContain('Yorrick');
    if (kind === 'quest')
      return expect(await ann.press(board, board.message.buttons[0])).toMatchObject({ isUpdate: true });
    expect(roundOf(board.message)).toBe(2);
    await arrange(world, ann, makeWinnable);
    await fightOut(ann, board.message);
    expect((await world.characterOf(ann)).experience).toBeGreaterThan(0);
  });

  test('withdraws from a tournament, even as its host, and the bracket finishes', async () => {
    const [zed, ann, bob] = await company('Xanthe', 'Annika', 'Borin');
    const bracket = await drawBracket([zed, ann, bob]);
    await erase(zed);
    await world.passTime(1000);
    for (const player of [ann, bob]) await player.run('/tournament action:play');
    await leave(bob);
    await world.passTime(1000);
    expect(bracket.message.plain).toContain('Annika wins.');
    expect(await world.db.select().from(tournaments).where(eq(tournaments.guildId, ann.guild.id))).toMatchObject([
      { status: 'finished', hostId: null },
    ]);
  });
});
