import { expect, test } from 'vitest';
import { create } from '../../commands/create.js';
import { moderate } from '../../commands/moderate.js';
import { raid } from '../../commands/raid.js';
import { characters, players, raiders } from '../../src/db/schema/index.js';
import { victoryGold } from '../../src/engine/character/levels.js';
import { DAY_MS } from '../../src/engine/days.js';
import { PAR } from '../../src/engine/raid/size.js';
import { auditBooks } from '../../src/game/books.js';
import { takePulse } from '../../src/game/clock/pulse.js';
import { REDRAW_MS } from '../../src/game/raid/store.js';
import { changeRaid, nearlyBack, raidIn } from '../support/raids.js';
import { useTable } from '../support/table.js';

const table = useTable();
const stored = () => raidIn(table, table.guildId);
const goldOf = async (player) => (await table.characterOf(player)).gold;
const flee = async (player, board) => player.press(await player.press(board, 'Flee'), /leave/i);

/** A sortie in which the player has done just this much. */
async function sortie(player, board, merit = {}) {
  const opened = await player.press(board, 'Fight');
  await nearlyBack(table, player, merit);
  return flee(player, opened);
}

test('/raid needs no set-up or character, and shows everyone the boss with a picture and a Fight button', async () => {
  const board = await table.newcomer().run(raid);
  expect([board.isPrivate, board.picture.kind]).toEqual([false, 'raid']);
  expect(board.plain).toContain('Raid: Walking Keep');
  expect(board.buttons.map(({ label }) => label)).toEqual(['Fight', 'Gather a squad', 'Chronicle']);
  expect(board.aside.plain).toContain('You have 3 sorties that count');
  expect((await table.newcomer({ guildId: null }).run(raid)).refusal).toBe('raid-needs-server');
});

test('a sortie is six rounds at most, the same for a veteran as for a newcomer, and its damage is shared', async () => {
  const [ann, bob] = [await table.hero('knight'), await table.hero('knight')];
  await table.grant(bob, { level: 30, items: ['health-potion'] });
  const board = await ann.run(raid);
  let fight = await ann.press(board, 'Fight');
  await bob.press(board, 'Fight');
  const [hers, his] = await Promise.all(
    [ann, bob].map(async (one) => (await table.matchOf(one)).state.fight.fighters[0].kit),
  );
  expect({ ...his, name: hers.name, characterId: hers.characterId }).toEqual(hers);

  let dealt = 0;
  for (let round = 1; round <= 6 && (await table.matchOf(ann)); round++) {
    fight = await ann.press(fight, 'Attack');
    dealt += Number(/Walking Keep took (\d+) damage/.exec(fight.plain)?.[1] ?? 0);
  }
  expect(await table.matchOf(ann)).toBeUndefined();
  expect(dealt).toBeGreaterThan(0);
  expect((await stored()).damage).toBe(dealt);
  expect(fight.plain).toContain('2 sorties left');
});

test('three sorties a day count, fled or not and whichever character goes; up to six are held', async () => {
  const ann = await table.hero();
  const board = await ann.run(raid);
  for (const name of ['One', 'Two', 'Three']) {
    await ann.run(create, { class: 'mage', name });
    await sortie(ann, board, { damage: 10 });
  }
  expect((await sortie(ann, board, { damage: 10 })).plain).toContain('practice, not counted');
  expect(await stored()).toMatchObject({ damage: 30, heads: 1, raiders: [{ sorties: 3 }] });
  expect((await ann.as({ guildId: table.newId() }).run(raid)).aside.plain).toContain('You have 3 sorties');
  await table.passTime(3 * DAY_MS);
  expect((await ann.run(raid)).aside.plain).toContain('You have 6 sorties');
});

test('a work helps the next raider, once, and is credited as support', async () => {
  const [ann, bob] = [await table.hero(), await table.hero()];
  const board = await ann.run(raid);
  const report = await flee(ann, await ann.press(await ann.press(board, 'Fight'), 'Barricade'));
  expect((await ann.press(report, 'Home')).refusal).toBeNull();
  expect((await stored()).raiders[0].support).toBeGreaterThanOrEqual(PAR / 6);
  expect((await ann.run(raid)).plain).toMatch(/Barricade ×1 · .*30% less/);
  expect((await bob.press(board, 'Fight')).plain).toContain('an earlier sortie left: Barricade');
  expect((await table.matchOf(bob)).state.fight.fighters[0].kit.perks).toMatchObject([{ takenPercent: 70 }]);
  expect((await ann.press(board, 'Fight')).plain).not.toContain('an earlier sortie');
});

test('a broken part takes its move from the boss, and a phase follows the shared health', async () => {
  const ann = await table.hero();
  const board = await ann.run(raid);
  const half = Math.ceil((await stored()).health / 2);
  await sortie(ann, board, { damage: half, partDamage: half });
  expect((await ann.run(raid)).plain).toMatch(/curtain wall is down.*no more Boiling Oil/s);
  await ann.press(board, 'Fight');
  const [, boss, part] = (await table.matchOf(ann)).state.fight.fighters;
  expect([boss.kit.moves.map(({ id }) => id), part.kit.name]).toEqual([['portcullis', 'loose-masonry'], 'Gatehouse']);
});

test('a squad spends a sortie each, takes one character a player, and is practice with a custom one', async () => {
  const [ann, bob] = [await table.hero(), await table.hero('wizard')];
  const lobby = await bob.press(await ann.press(await ann.run(raid), 'Gather a squad'), 'Join');
  const { id } = await table.matchOf(ann);
  expect((await bob.pick(lobby, (await table.characterOf(bob)).name, `fight:bring:${id}`)).refusal).toBe(
    'sortie-one-each',
  );
  const outsider = await table.hero('mage', { guildId: table.newId() });
  expect((await outsider.press(lobby, 'Join')).refusal).toBe('sortie-other-server');
  expect((await bob.press(lobby, 'Start')).refusal).toBe('lobby-not-leader');
  const fight = await ann.press(lobby, 'Start');
  await ann.press(lobby, 'Start');
  await nearlyBack(table, ann, { damage: 40 });
  await flee(bob, fight);
  await flee(ann, fight);
  expect(await stored()).toMatchObject({ damage: 80, raiders: [{ held: 2 }, { held: 2 }] });

  const giant = await table.hero({ offense: 9999 });
  const again = await giant.press(await ann.press(await ann.run(raid), 'Gather a squad'), 'Join');
  const practice = await ann.press(again, 'Start');
  await ann.press(practice, 'Attack');
  await giant.press(practice, 'Attack');
  expect(await stored()).toMatchObject({ damage: 80, heads: 2 });
});

test('the boss grows with each raider for three days, and is then cut to what they brought', async () => {
  const [ann, bob, idler] = [await table.hero(), await table.hero(), await table.hero()];
  const board = await ann.run(raid);
  await changeRaid(table, table.guildId, { temper: 100 });
  for (const player of [ann, ann, ann, bob, bob, bob]) await sortie(player, board, { damage: PAR });
  const forTwo = (await stored()).health;
  await sortie(idler, board);
  expect((await stored()).health).toBe(1.5 * forTwo);
  await table.passTime(3 * DAY_MS);
  await sortie(await table.hero(), board);
  expect((await stored()).health).toBe(0.6 * forTwo);
});

test('a victory pays each raider once, support as damage, and waits for a sortie that is still out', async () => {
  const [ann, healer, late] = [await table.hero(), await table.hero('wizard'), await table.hero()];
  const board = await ann.run(raid);
  await sortie(healer, board, { support: PAR });
  const stillOut = await late.press(board, 'Fight');
  const opened = await ann.press(board, 'Fight');
  await nearlyBack(table, ann, { damage: 100_000 });
  expect((await ann.press(opened, 'Defend')).plain).toMatch(/^The boss has fallen.*That was the killing blow/s);
  const purses = () => Promise.all([ann, healer, late].map(goldOf));
  const pay = victoryGold(1);
  await table.passTime(REDRAW_MS);
  expect(await purses()).toEqual([pay, pay, 0]);

  await nearlyBack(table, late, { damage: PAR / 2 });
  await flee(late, stillOut);
  for (let sweep = 0; sweep < 3; sweep++) await table.passTime(REDRAW_MS);
  expect([await purses(), await auditBooks(table.db), (await stored()).dueAt]).toEqual([[pay, pay, pay / 2], [], null]);
  expect((await healer.press(board, 'Chronicle')).plain).toMatch(/turnip field.*🏆.*Your place is 2 of 3.*\+12 gold/s);
  expect((await ann.press(board, 'Fight')).plain).toContain('Practice sortie');
});

test('a sortie held past the end of the week cannot win it, and the next week brings the next boss', async () => {
  const ann = await table.hero();
  const board = await ann.run(raid);
  table.nowMs = (await stored()).endsAt.getTime() - 1000;
  const opened = await ann.press(board, 'Fight');
  await nearlyBack(table, ann, { damage: 100_000 });
  table.nowMs += 2000;
  expect((await ann.press(opened, 'Defend')).plain).toContain('It got away before this sortie was back');
  await table.passTime(REDRAW_MS);
  expect(await goldOf(ann)).toBe(Math.floor(0.6 * victoryGold(1)));
  const next = await ann.run(raid);
  expect(next.plain).toContain('Raid: Grand Auditor');
  expect((await ann.press(await ann.press(next, 'Chronicle'), 'The raid before')).plain).toContain(
    'wades into the sea',
  );
  expect((await ann.press(next, 'raid:chronicle:9007199254740991')).refusal).toBe('raid-forgotten');
});

test('the chronicle names all of 300, namesakes apart, but for one whom a moderator has removed', async () => {
  const ann = await table.hero({ name: 'Annika' }, { manager: true, moderator: true });
  const bob = await table.hero({ name: 'Rudely' });
  const board = await ann.run(raid);
  await sortie(bob, board);
  const [{ id: raidId }, { id: _id, ...model }] = [await stored(), await table.characterOf(ann)];
  const ids = Array.from({ length: 300 }, table.newId);
  await table.db.insert(players).values(ids.map((id) => ({ id, createdAt: new Date() })));
  const made = await table.db
    .insert(characters)
    .values(ids.map((playerId) => ({ ...model, playerId, name: 'Sam' })))
    .returning();
  const line = { raidId, day: 0, held: 0, sorties: 1, isOut: false };
  await table.db.insert(raiders).values(made.map(({ id, playerId }) => ({ ...line, playerId, characterId: id })));
  await ann.run(moderate, { subcommand: 'remove', player: bob });

  let page = await ann.press(board, 'Chronicle');
  let text = page.plain;
  for (let turned = 1; turned < 20; turned++) {
    page = await ann.press(page, /Next/);
    text += page.plain;
  }
  expect(new Set(text.match(/Sam \(\d+\)/g)).size).toBe(300);
  expect(text).not.toContain('Rudely');
});

test('downtime is given back to the week', async () => {
  await table.newcomer().run(raid);
  const shards = { ids: [0], count: 1 };
  await takePulse(table.game, shards);
  const before = await stored();
  table.nowMs += DAY_MS;
  await takePulse(table.game, shards);
  expect((await stored()).endsAt - before.endsAt).toBeGreaterThanOrEqual(DAY_MS);
});
