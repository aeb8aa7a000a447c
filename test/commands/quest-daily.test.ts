import { expect, test } from 'vitest';
import { play } from '../../commands/play.js';
import { quest } from '../../commands/quest.js';
import { replay } from '../../commands/replay.js';
import { use } from '../../commands/use.js';
import { PLAY } from '../../src/controls/characters.js';
import { dailyRuns } from '../../src/db/schema/index.js';
import { victoryGold } from '../../src/engine/character/levels.js';
import { DAY_MS } from '../../src/engine/days.js';
import { dayOf } from '../../src/engine/quest/daily.js';
import { auditBooks } from '../../src/game/books.js';
import { holdings } from '../support/bag.js';
import { arrange, leaveBy, questOf, walkInto } from '../support/quests.js';
import { useTable } from '../support/table.js';

const table = useTable();
const DAILY = { dungeon: 'daily' };

async function enter(creation = {}, grant = {}, standing = {}) {
  const member = await table.hero(creation, standing);
  await table.grant(member, grant);
  await member.run(quest, DAILY);
  return member;
}

async function layoutOf(member) {
  const { dungeon, rooms } = await questOf(table, member);
  const held = ({ monsters, challenge, npc, offers }) => [monsters, challenge?.id, npc?.id, offers];
  return [dungeon.id, rooms.map(({ name, exits, contents }) => [name, exits, held(contents)])];
}

async function retreatFrom(member, depth) {
  const walk = (state) => state.path.push(state.rooms.findIndex((room) => room.depth === depth));
  return leaveBy(member, await arrange(table, member, walk), 'Retreat');
}

const boardOf = async (member) => (await member.press(await member.run(quest), 'Daily dungeon')).plain;

test('everyone in a server gets the same rooms, hero and bag, with dice of their own', async () => {
  const ann = await enter();
  const bob = await enter({ class: 'mage' }, { level: 25, items: ['health-potion', 'sturdy-sword'] });
  const stranger = await enter({}, {}, { guildId: table.newId() });
  expect(await layoutOf(bob)).toEqual(await layoutOf(ann));
  expect(await layoutOf(stranger)).not.toEqual(await layoutOf(ann));

  const [anns, bobs] = [(await questOf(table, ann)).members[0], (await questOf(table, bob)).members[0]];
  const might = ({ kit, roller, itemCounts }) => [{ ...kit, name: '', characterId: 0 }, roller.traits, itemCounts];
  expect(might(bobs)).toEqual(might(anns));
  expect([anns.payLevel, bobs.payLevel]).toEqual([1, 25]);
  expect((await table.matchOf(ann)).seed).not.toBe((await table.matchOf(bob)).seed);
});

test('a loaned potion never comes out of the borrower’s bag, between fights or in one', async () => {
  const ann = await enter();
  const { members, rooms } = await questOf(table, ann);
  const item = members[0].kit.items[0].id;
  await table.grant(ann, { items: [item, item, item] });
  await arrange(table, ann, (state) => (state.members[0].health -= 20));
  await ann.run(use, { item });
  await walkInto(table, ann, rooms[1].name);
  await ann.run(use, { item });
  expect((await questOf(table, ann)).members[0].itemCounts).toEqual([0]);
  expect((await holdings(table, ann))[item]).toBe(3);
});

test('only the first try is scored, only in its own server, and tomorrow there is another', async () => {
  const [ann, bob] = [await enter({ name: 'Ann' }), await enter({ name: 'Bob' })];
  expect((await retreatFrom(ann, 2)).plain).toMatch(/200 points\s+That is number 1/);
  expect((await retreatFrom(bob, 3)).plain).toMatch(/300 points\s+That is number 1/);
  expect((await ann.run(quest, DAILY)).plain).toContain('practice run');
  const today = await layoutOf(ann);
  expect((await retreatFrom(ann, 5)).plain).toContain('not on the board');
  expect(await boardOf(ann)).toMatch(/🥇 Bob 300.*\n🥈 Ann 200/);
  expect(await boardOf(await table.hero('mage', { guildId: table.newId() }))).toContain('Nobody has finished');

  await table.passTime(DAY_MS);
  expect(await boardOf(ann)).toMatch(/Nobody has finished.*Yesterday's podium\s+🥇 Bob 300.*🥈 Ann 200/s);
  expect((await ann.run(quest, DAILY)).plain).toContain('your scored try');
  expect(await layoutOf(ann)).not.toEqual(today);
});

test('the podium pays once, and not for coming last', async () => {
  const [ann, bob] = [await enter(), await enter()];
  await retreatFrom(ann, 2);
  await retreatFrom(bob, 3);
  const prize = 10 * victoryGold(1);
  for (const promised of [`pays you ${prize} gold`, 'your scored try']) {
    await table.passTime(DAY_MS);
    const board = await bob.run(quest, DAILY);
    expect(board.plain).toContain(promised);
    await leaveBy(bob, board, 'Retreat');
    expect((await table.characterOf(bob)).gold).toBe(prize);
  }
  await ann.run(quest, DAILY);
  expect([(await table.characterOf(ann)).gold, await auditBooks(table.db)]).toEqual([0, []]);
});

test('a streak forgives two missed days, and not three', async () => {
  const ann = await table.hero();
  const streaks = [];
  for (const days of [0, 1, 3, 4]) {
    await table.passTime(days * DAY_MS);
    streaks.push(/streak of (\d+)/.exec((await leaveBy(ann, await ann.run(quest, DAILY), 'Retreat')).plain)[1]);
  }
  expect(streaks).toEqual(['1', '2', '3', '1']);
});

test('a shared score shows how far the run got, and nothing of its rooms', async () => {
  const ann = await enter({ name: 'Ann' });
  const { rooms } = await questOf(table, ann);
  const ending = await retreatFrom(ann, 2);
  const shared = await ann.press(ending, 'Share my score');
  expect([shared.isPrivate, shared.plain]).toEqual([false, expect.stringMatching(/Ann scored 200.*\n🟩🟩⬜/)]);
  for (const { name } of rooms) expect(shared.plain).not.toContain(name);
  expect((await (await table.hero()).press(ending, 'Share my score')).refusal).not.toBeNull();
});

test('a run is private from first to last, and only its score can be posted', async () => {
  const ann = await table.hero({ name: 'Ann' });
  const [opening, again] = [await ann.run(quest, DAILY), await ann.run(play)];
  const matchId = (await table.matchOf(ann)).id;
  expect((await ann.press(again, 'Retreat')).plain).toContain('It is your scored run');
  const ending = await retreatFrom(ann, 2);
  const practice = await ann.run(quest, DAILY);
  expect([opening, again, ending, practice].map(({ isPrivate }) => isPrivate)).toEqual([true, true, true, true]);
  expect(ending.buttons.map(({ label }) => label)).not.toContain('Share');
  expect((await ann.press(ending, { customId: PLAY.share({ matchId }) })).refusal).toBe('daily-spoiler');
  const shared = await ann.press(await ann.press(ending, "Today's board"), 'Share my score');
  expect([shared.isPrivate, shared.plain]).toEqual([false, expect.stringContaining('Ann scored 200')]);
});

test('only its player can replay a run before the day is over', async () => {
  const [ann, bob] = [await enter(), await table.hero()];
  const wanted = { match: String((await table.matchOf(ann)).id) };
  await retreatFrom(ann, 2);
  expect([(await ann.run(replay, wanted)).refusal, (await bob.run(replay, wanted)).refusal]).toEqual([
    null,
    'daily-spoiler',
  ]);
  table.nowMs += DAY_MS;
  expect((await bob.run(replay, wanted)).refusal).toBeNull();
});

test('a podium is not paid after 30 days, when the runs that beat it may be gone', async () => {
  const [ann, bob, cat] = [await enter(), await enter(), await enter()];
  for (const [index, member] of [ann, bob, cat].entries()) await retreatFrom(member, index + 1);
  table.nowMs += 31 * DAY_MS;
  for (const member of [cat, bob]) expect((await member.run(quest, DAILY)).plain).not.toContain('podium');
});

test('a player outside the top ten still sees their place', async () => {
  const ann = await enter({ name: 'Ann' });
  await retreatFrom(ann, 1);
  for (let rival = 0; rival < 11; rival++) {
    const { id: playerId } = await table.hero('mage');
    const run = { className: 'Mage', level: 1, score: 1000 + rival, ending: 'victory' };
    await table.db.insert(dailyRuns).values({ guildId: table.guildId, day: dayOf(table.nowMs), playerId, ...run });
  }
  expect(await boardOf(ann)).toMatch(/12 runs[\s\S]*10\. Hero\d+ 1001.*\n12\. Ann 100/);
});

test('a start that is refused does not use up the try', async () => {
  const ann = await table.hero();
  const other = await ann.run(quest, { dungeon: 'warrens' });
  expect((await ann.run(quest, DAILY)).plain).toContain('already in a match');
  await leaveBy(ann, other, 'Retreat');
  expect((await ann.run(quest, DAILY)).plain).toContain('your scored try');
});

test('a custom character practises in other rooms, so it cannot scout', async () => {
  const [custom, standard] = [await enter({ health: 9999 }), await enter()];
  expect((await questOf(table, custom)).daily.isScored).toBe(false);
  expect(await layoutOf(custom)).not.toEqual(await layoutOf(standard));
});

test('parties and direct messages are told why not', async () => {
  const ann = await table.hero();
  expect((await ann.run(quest, { ...DAILY, party: true })).plain).toContain('played alone');
  expect((await ann.as({ guildId: null }).run(quest, DAILY)).plain).toContain('belongs to a server');
});
