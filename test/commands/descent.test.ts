import { expect, onTestFinished, test } from 'vitest';
import { character } from '../../commands/character.js';
import { descent } from '../../commands/descent.js';
import { fight } from '../../commands/fight.js';
import { play } from '../../commands/play.js';
import { use } from '../../commands/use.js';
import { descents, servers } from '../../src/db/schema/index.js';
import { DAY_MS } from '../../src/engine/days.js';
import { STRAGGLER_MS } from '../../src/engine/descent/terms.js';
import { removeFromBoards } from '../../src/game/arena/removals.js';
import { auditBooks } from '../../src/game/books.js';
import { activeCharacter } from '../../src/game/characters/store.js';
import { CALL_AFTER_MS } from '../../src/game/descent/calls.js';
import { pruneDescents } from '../../src/game/descent/runs.js';
import { checkedRecordOf, replayOf } from '../../src/game/records/replay.js';
import { eraseRemovedServers } from '../../src/game/settings/presence.js';
import { holdings } from '../support/bag.js';
import { clearFloor, firstRelic } from '../support/descents.js';
import { callerAt, playOut } from '../support/played.js';
import { arrange, leaveBy, questOf } from '../support/quests.js';
import { useTable } from '../support/table.js';

const table = useTable();
const goldOf = async (member) => (await activeCharacter(table.game, member.id)).gold;
const weeklyOf = async (member) => member.press(await member.run(descent), 'Weekly descent');
const resumed = async (member) => member.press(await member.run(descent), 'Back to the landing');

async function atLanding(creation = 'warrior') {
  const ann = await table.hero(creation);
  await ann.run(descent, { ascension: 0 });
  return { ann, landing: await clearFloor(table, [ann], (state) => (state.purse = 100)) };
}

async function partyAtLanding(open = (leader) => leader.run(descent, { party: true })) {
  const [ann, bob] = [await table.hero({ name: 'Ann' }), await table.hero({ name: 'Bob' })];
  await ann.press(await bob.press(await open(ann), 'Join'), 'Start');
  return { ann, bob, landing: await clearFloor(table, [ann, bob], (state) => (state.purse = 100)) };
}

test('a cleared floor offers three relics, and the one taken comes to the next floor with the purse', async () => {
  const { ann, landing } = await atLanding();
  expect(landing.plain).toMatch(/Floor 1 cleared.*116 gold\nBank to keep/s);
  expect(landing.buttons.filter(({ customId }) => customId.startsWith('descent:take'))).toHaveLength(3);
  expect(await goldOf(ann)).toBe(0);

  const below = await ann.press(landing, firstRelic(landing));
  expect(below.plain).toContain('Floor 2');
  expect((await questOf(table, ann)).purse).toBeGreaterThanOrEqual(116);
  expect((await ann.press(below, 'Relics')).plain).toContain(firstRelic(landing).label);
  expect((await ann.run(descent)).plain).toContain('Floor 2');
});

test('a floor with a relic plays out the same from its record', async () => {
  const { ann, landing } = await atLanding();
  await ann.press(landing, firstRelic(landing));
  const { id } = await table.matchOf(ann);
  await playOut(table, [ann]);
  const checked = checkedRecordOf(await replayOf(table.game, callerAt(table, ann), id));
  expect(checked).toMatchObject({ isSound: true, record: { format: 2 } });
});

test('a landing takes no seat, and waits for months', async () => {
  const { ann, landing } = await atLanding();
  const board = await ann.run(fight);
  expect((await ann.press(landing, firstRelic(landing))).refusal).toBe('already-in-match');
  await ann.press(
    board,
    board.buttons.find(({ customId }) => /^fight:(leave|quit)/.test(customId)).customId.replace('quit', 'leave'),
  );
  table.nowMs += 90 * DAY_MS;
  await pruneDescents(table.game);
  const again = await resumed(ann);
  expect((await ann.press(again, firstRelic(again))).plain).toContain('Floor 2');
});

test('banking asks first, pays once and ends the run, which is later pruned', async () => {
  const { ann, landing } = await atLanding();
  const question = await ann.press(landing, 'Bank');
  expect(await goldOf(ann)).toBe(0);
  expect((await ann.press(question, 'Yes, bank')).plain).toContain('That pays 116 gold to');
  expect((await ann.press(question, 'Yes, bank')).refusal).toBe('descent-refused.not-waiting');
  expect((await ann.press(landing, firstRelic(landing))).refusal).toBe('descent-refused.not-waiting');
  expect(await goldOf(ann)).toBe(116);
  expect(await auditBooks(table.db)).toEqual([]);

  const before = await table.db.$count(descents);
  table.nowMs += 31 * DAY_MS;
  await pruneDescents(table.game);
  expect(await table.db.$count(descents)).toBe(before - 1);
});

test('gold that has gone on cannot be banked, and retreating keeps half of it', async () => {
  const { ann, landing } = await atLanding();
  const question = await ann.press(landing, 'Bank');
  const below = await ann.press(landing, firstRelic(landing));
  const { purse } = await questOf(table, ann);
  expect((await ann.press(question, 'Yes, bank')).refusal).toBe('descent-refused.not-waiting');
  expect((await leaveBy(ann, below, 'Retreat')).plain).toContain('You turned back on floor 2, with 50% of the purse.');
  expect(await goldOf(ann)).toBe(Math.floor(purse / 2));
  expect((await ann.press(landing, firstRelic(landing))).refusal).toBe('descent-refused.not-waiting');
});

test('a hero is lent two potions, and their own stay in the bag', async () => {
  const ann = await table.hero();
  await table.grant(ann, { items: Array(9).fill('health-potion') });
  const before = await holdings(table, ann);
  await ann.run(descent, { party: false });
  await arrange(table, ann, (state) => (state.members[0].health -= 20));
  await ann.run(use, { item: 'health-potion' });
  expect((await questOf(table, ann)).members[0].itemCounts).toEqual([1]);
  expect(await holdings(table, ann)).toEqual(before);
});

test('the sixth floor opens the next ascension, which adds a rule', async () => {
  const ann = await table.hero();
  expect((await ann.run(descent, { ascension: 1 })).refusal).toBe('descent-locked');
  await ann.run(descent, { ascension: 0 });
  expect((await clearFloor(table, [ann], (state) => (state.descent.number = 6))).plain).toContain(
    'Ascension 1 is open.',
  );
  const hub = await ann.run(descent);
  expect(hub.plain).toMatch(/ascension 1.*Well Fed.*Monsters have \d+% more health.*cleared is 6/s);
  expect((await ann.pick(hub, '0')).plain).not.toContain('Well Fed\n');
  expect((await ann.run(descent, { ascension: 2 })).refusal).toBe('descent-locked');
  expect((await ann.press(hub, 'Start')).plain).toContain('Well Fed');
});

test('a party goes on by a lobby that only its own can join', async () => {
  const { ann, bob, landing } = await partyAtLanding();
  const lobby = await bob.press(landing, firstRelic(landing));
  expect(lobby.plain).toContain(`The party takes ${firstRelic(landing).label}.`);
  expect((await ann.press(landing, firstRelic(landing))).plain).toBe(lobby.plain);
  expect((await (await table.hero()).press(lobby, 'Join')).refusal).toBe('descent-refused.not-waiting');
  expect((await bob.press(await bob.press(landing, 'Bank'), 'Yes, bank')).refusal).toBe('descent-refused.in-lobby');
  const full = await ann.press(lobby, 'Join');
  expect((await ann.press(full, 'Start')).refusal).toBe('lobby-not-leader');
  expect((await bob.press(full, 'Start')).plain).toContain('Floor 2');
  expect((await questOf(table, ann)).members).toHaveLength(2);
});

test('someone who is away is waited for, and then left with their share to bank', async () => {
  const { ann, bob, landing } = await partyAtLanding();
  const lobby = await ann.press(landing, firstRelic(landing));
  expect((await ann.press(lobby, 'Start')).refusal).toBe('descent-stragglers');
  table.nowMs += STRAGGLER_MS;
  await ann.press(lobby, 'Start');
  await clearFloor(table, [ann]);
  expect((await bob.press(landing, firstRelic(landing))).refusal).toBe('descent-closed.left-behind');
  await bob.press(await bob.press(await resumed(bob), 'Bank'), 'Yes, bank');
  expect(await goldOf(bob)).toBe(116);
});

test('a landing shows the health that the next floor begins with', async () => {
  const ann = await table.hero({ name: 'Ann' });
  await ann.run(descent, { ascension: 0 });
  const landing = await clearFloor(table, [ann], (state) => (state.members[0].health = 25));
  const [shown, percent] = /Ann · ❤️ (\d+)% after a rest/.exec(landing.plain);
  expect(Number(percent)).toBeLessThanOrEqual(65);
  expect((await resumed(ann)).plain).toContain(shown);
  await ann.press(landing, firstRelic(landing));
  const [{ health, kit }] = (await questOf(table, ann)).members;
  expect(health).toBe(Math.floor((kit.maxHealth * Number(percent)) / 100));
});

async function calledAfterGathering(...players) {
  table.nowMs += CALL_AFTER_MS;
  const sent = await table.sendCalls();
  return players.map(({ id }) => sent.find(({ text }) => text.includes(`<@${id}>`)));
}

test('the rest of a party is called when it gathers at a landing, and the call joins it', async () => {
  const { ann, bob, landing } = await partyAtLanding();
  await ann.press(landing, firstRelic(landing));
  const [toAnn, call] = await calledAfterGathering(ann, bob);
  expect([toAnn, call.plain]).toEqual([undefined, expect.stringContaining('gathering to go on to floor 2')]);
  expect((await (await table.hero()).press(call, 'Join')).refusal).toBe('descent-refused.not-waiting');
  const joined = await bob.press(call, 'Join');
  expect(joined.plain).toContain('(2/2)');
  expect((await ann.press(joined, 'Start')).plain).toContain('Floor 2');
});

test.each(['joined', 'banked'])('nobody is called to a landing who has %s', async (how) => {
  const { ann, bob, landing } = await partyAtLanding();
  const lobby = await ann.press(landing, firstRelic(landing));
  await (how === 'joined' ? bob.press(lobby, 'Join') : bob.press(await bob.press(landing, 'Bank'), 'Yes, bank'));
  expect(await calledAfterGathering(bob)).toEqual([undefined]);
});

test('a call that is answered after the party has left leads to the share to bank', async () => {
  const { ann, bob, landing } = await partyAtLanding();
  const lobby = await ann.press(landing, firstRelic(landing));
  const [call] = await calledAfterGathering(bob);
  table.nowMs += STRAGGLER_MS;
  expect((await bob.run(play)).aside.plain).toContain('is gathering');
  await ann.press(lobby, 'Start');
  expect((await bob.run(play)).aside).toBeFalsy();
  expect((await bob.press(call, 'Join')).plain).toMatch(/went on without you.*116 gold to Bob/s);
});

test('a standard character earns nothing from a run that began with a custom one, even after it has banked', async () => {
  const [ann, giant] = [await table.hero(), await table.hero({ health: 9999 })];
  await ann.press(await giant.press(await ann.run(descent, { party: true }), 'Join'), 'Start');
  const landing = await clearFloor(table, [ann, giant], (state) => (state.purse = 100));
  await giant.press(await giant.press(landing, 'Bank'), 'Yes, bank');
  await ann.press(landing, firstRelic(landing));
  expect((await clearFloor(table, [ann])).plain).toContain('🪙 0 gold');
});

test('the weekly descent gives everyone the same floor, twists, draft and hero', async () => {
  const [ann, bob] = [await table.hero(), await table.hero('mage', { guildId: table.newId() })];
  await table.grant(bob, { level: 30, items: ['sturdy-sword'] });
  const given = async (member) => {
    await member.press(await weeklyOf(member), 'Start');
    const { rooms, descent, members } = await questOf(table, member);
    const held = rooms.map(({ name, contents }) => [name, contents.monsters, contents.challenge, contents.offers]);
    return { held, ...descent, runId: 0, kit: { ...members[0].kit, name: '', characterId: 0 } };
  };
  const anns = await given(ann);
  expect(anns.twists).toHaveLength(2);
  expect(await given(bob)).toEqual(anns);

  const giant = await table.hero({ health: 9999 });
  expect((await giant.press(await weeklyOf(giant), 'Start')).refusal).toBe('descent-refused.custom');
});

test('the weekly boards hold each player’s and each party’s best, and close with the week', async () => {
  const { ann, bob, landing } = await partyAtLanding(async (one) => one.press(await weeklyOf(one), 'Gather a party'));
  for (const [member, rounds] of [
    [ann, 30],
    [bob, 20],
    [ann, 10],
  ]) {
    await member.press(await weeklyOf(member), 'Start');
    await clearFloor(table, [member], (state) => (state.rounds = rounds));
  }
  expect((await weeklyOf(ann)).plain).toMatch(
    /Alone\n🥇 Ann · 1 floor in 1\d rounds\n🥈 Bob.*\nParties\n🥇 Ann and Bob/,
  );
  await removeFromBoards(table.game, ann.request().caller, bob.id);
  expect((await weeklyOf(ann)).plain).not.toContain('Bob');

  table.nowMs += 7 * DAY_MS;
  expect((await ann.press(landing, firstRelic(landing))).refusal).toBe('descent-closed.week-over');
  const fresh = await weeklyOf(ann);
  expect(fresh.plain).not.toContain('Ann');
  expect((await ann.press(fresh, 'Last week')).plain).toContain('🥇 Ann');
  expect((await ann.press(await ann.press(landing, 'Bank'), 'Yes, bank')).plain).toContain('Banked');
});

test('every relic can be read about beforehand', async () => {
  const ann = await table.hero();
  const first = await ann.press(await ann.run(descent), 'All relics');
  let read = '';
  for (const { value } of first.menus[0].options) read += (await ann.pick(first, value)).plain;
  expect(table.game.catalog.relics.filter(({ name }) => !read.includes(name))).toEqual([]);
});

test('nobody waits for a companion who has banked since the party began to gather', async () => {
  const { ann, bob, landing } = await partyAtLanding();
  const lobby = await ann.press(landing, firstRelic(landing));
  await bob.press(await bob.press(landing, 'Bank'), 'Yes, bank');
  await ann.press(lobby, 'Start');
  expect((await questOf(table, ann)).descent.number).toBe(2);
});

test('five runs may wait for a player, who can then neither begin nor join a sixth', async () => {
  const [ann, bob] = [await table.hero(), await table.hero()];
  for (let run = 0; run < 5; run++) {
    await ann.run(descent, { ascension: 0 });
    await clearFloor(table, [ann]);
  }
  expect((await ann.run(descent, { ascension: 0 })).refusal).toBe('descent-too-many');
  expect((await ann.press(await bob.run(descent, { party: true }), 'Join')).refusal).toBe('descent-too-many');
});

test('retiring at a landing says that the unbanked gold goes too, and the party goes on without waiting', async () => {
  const { ann, bob, landing } = await partyAtLanding();
  const question = await bob.run(character, { subcommand: 'retire' });
  expect(question.plain).toContain('116 gold go with them');
  await bob.press(question, 'Retire for good');
  await ann.press(landing, firstRelic(landing));
  expect((await questOf(table, ann)).descent.number).toBe(2);
});

test('a run goes on when the pack of its relics has been taken away', async () => {
  const { ann, landing } = await atLanding();
  await ann.press(landing, firstRelic(landing));
  await clearFloor(table, [ann]);
  const { game } = table;
  table.game = { ...game, catalog: { ...game.catalog, relics: [] } };
  onTestFinished(() => {
    table.game = game;
  });
  await ann.press(await resumed(ann), 'Go on');
  expect((await questOf(table, ann)).descent).toMatchObject({ number: 3, relics: [] });
});

test('gold that waits in a weekly run outlasts the server where it began', async () => {
  const ann = await table.hero();
  await ann.press(await weeklyOf(ann), 'Start');
  await clearFloor(table, [ann], (state) => (state.purse = 1000));
  await table.db.insert(servers).values({ id: table.guildId, removedAt: new Date(0) });
  await eraseRemovedServers(table.game, { ids: [0], count: 1 });
  await ann.press(await ann.press(await resumed(ann), 'Bank'), 'Yes, bank');
  expect(await goldOf(ann)).toBeGreaterThan(0);
});
