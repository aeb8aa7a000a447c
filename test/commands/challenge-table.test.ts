import { expect, test } from 'vitest';
import { challenge } from '../../commands/challenge.js';
import { useTable } from '../support/table.js';

const table = useTable();
const DOOR = { trait: 'strong', difficulty: 2, success: 'It bursts.', failure: 'It holds.' };
const warrior = (name) => table.hero({ name });

test('the situation is a line of the pool, and always leaves a die', async () => {
  const ann = await warrior('Ann');
  expect((await ann.run(challenge, { ...DOOR, dice: 2, reason: 'A crowbar' })).plain).toContain('A crowbar +2 → 6');
  expect((await ann.run(challenge, { ...DOOR, dice: -5 })).plain).toContain('The situation −3 → 1\nDifficulty 2: 0%');
});

test('its roller may push a failure once, unless that is forbidden', async () => {
  const [ann, hard] = [await warrior('Ann'), { ...DOOR, dice: 5, difficulty: 9 }];
  const failed = await ann.press(await table.newcomer().run(challenge, { ...hard, player: ann }), 'Roll');
  expect((await table.newcomer().press(failed, 'Push')).refusal).toBe('challenge-not-yours');
  const pushed = await ann.press(failed, 'Push');
  expect(pushed.plain).toContain('and pushes');
  expect((await ann.press(failed, 'Push')).plain).toBe(pushed.plain);
  expect((await ann.run(challenge, { ...hard, push: false })).buttons[0].label).toBe('Draw another');
});

test('two others may each lend a die', async () => {
  const [ann, bob, cat, dan] = [await warrior('Ann'), await warrior('Bob'), await warrior('Cat'), await warrior('Dan')];
  const offer = await table.newcomer().run(challenge, { ...DOOR, player: ann, helper: bob });
  expect((await ann.press(offer, 'Help')).refusal).toBe('challenge-self-help');
  expect((await bob.press(offer, 'Help')).refusal).toBe('challenge-already-helping');
  expect((await cat.press(offer, 'Help')).plain).toContain('Help from Cat +1 → 6\nDifficulty 2: 89.1%');
  expect((await dan.press(offer, 'Help')).refusal).toBe('challenge-enough-help');
  expect((await ann.press(offer, 'Roll')).plain).toContain("Ann's pool: 6 dice");
});

test("a group check shows each one's odds and the group's, and its author rolls for the absent", async () => {
  const [master, ann, sam] = [table.newcomer(), await warrior('Sam'), await table.hero({ class: 'mage', name: 'Sam' })];
  const check = await master.run(challenge, { ...DOOR, player: ann, player2: sam, player3: table.newcomer() });
  expect(check.plain).toMatch(/Sam \(1\)\n4 dice · 68.8%.*Sam \(2\)\n2 dice · 25%.*newcomer.*2 of 3 must pass: 32%/s);
  expect(check.pings).toHaveLength(3);
  expect((await master.press(check, 'Roll')).refusal).toBe('challenge-not-yours');
  const [first, second] = [await ann.press(check, 'Roll'), await ann.press(check, 'Roll')];
  expect(second.plain).toBe(first.plain);
  expect(first.plain).toContain(first.plain.includes('✅ Sam') ? '43.8% chance' : '6.3% chance');
  expect((await ann.press(check, 'Roll for the rest')).refusal).toBe('challenge-not-its-author');
  const { plain, embeds } = await master.press(check, 'Roll for the rest');
  const passed = embeds[0].fields.slice(0, 3).filter(({ name }) => name.startsWith('✅')).length;
  expect(plain).toContain(passed >= 2 ? 'The group succeeds\nIt bursts.' : 'The group fails\nIt holds.');
});

test('a game master with no character writes a check for anyone, and is never shown the classes', async () => {
  const [master, ann] = [table.newcomer(), await warrior('Ann')];
  expect((await master.run(challenge, DOOR)).plain).toContain('Anyone may roll');
  const form = await master.press(await master.run(challenge), 'Write one');
  const check = await master.submit(form, `A storm.\n${'x'.repeat(900)}`, 'Land!', 'Land!');
  expect((await master.press(check, check.buttons[0].customId.replace('take-part', 'finish'))).refusal).toBe(
    'challenge-nobody-rolled',
  );
  const verdict = await master.press(await ann.press(check, 'Roll'), 'Verdict');
  expect(verdict.plain).toMatch(/A storm.\nx{900}.*Ann\nStrong · 4 dice.*The group \w+\nLand!/s);
  expect((await (await warrior('Late')).press(check, 'Roll')).plain).toBe(verdict.plain);
});

test('two players contest, with the odds of each and of a draw', async () => {
  const [ann, bob] = [await warrior('Ann'), await table.hero({ class: 'mage', name: 'Bob' })];
  expect((await ann.run(challenge, { versus: ann })).refusal).toBe('challenge-takes-two');
  const contest = await ann.run(challenge, { trait: 'strong', versus: bob });
  expect(contest.plain).toContain('Ann wins: 65.6%\nBob wins: 10.9%\nA draw: 23.4%');
  await bob.press(contest, 'Roll');
  const { plain } = await ann.press(contest, 'Roll');
  const [a, b] = plain.match(/\d(?= success)/g);
  expect(plain).toContain(a === b ? '🤝 A draw' : a > b ? '🏆 Ann wins' : '🏆 Bob wins');
});

test('an opponent is made up on the spot, and a game master rolls in secret', async () => {
  const [master, ann] = [table.newcomer(), await warrior('Ann')];
  expect((await ann.run(challenge, { npc: 'Baron Vex' })).plain).toContain('Against a pool of 4');
  const secret = await master.run(challenge, { npc: 'Baron Vex', level: 7, player: ann, secret: true });
  expect([secret.isPrivate, secret.pings]).toEqual([true, []]);
  expect(secret.plain).toMatch(/Against a pool of 9.*Baron Vex scores.*Ann rolls/s);
  const his = await master.run(challenge, { npc: 'Baron Vex', level: 5, difficulty: 3, secret: true });
  expect([his.isPrivate, his.plain]).toEqual([true, expect.stringContaining("Baron Vex's pool: 7 dice")]);
});
