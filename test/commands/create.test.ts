import { describe, expect, test } from 'vitest';
import { character } from '../../commands/character.js';
import { create } from '../../commands/create.js';
import { status } from '../../commands/status.js';
import { charactersOf } from '../../src/game/characters/store.js';
import { useTable } from '../support/table.js';

const table = useTable();
const offeredIn = (form) => form.modal.components[0].component.value;

test('makes the character at once when given a class and a name, and shows the channel', async () => {
  const card = await table.newcomer().run(create, { class: 'MAGE', name: 'Zoë' });
  expect([card.isPrivate, card.plain]).toEqual([false, expect.stringContaining('Zoë the Mage is ready')]);
  expect(card.plain).not.toMatch(/custom|never grow/);
});

test('guides through whatever is left out, keeping what was given', async () => {
  const ann = table.newcomer();
  const form = await ann.press(await ann.run(create, { health: 77 }), 'Archer');
  expect((await ann.submit(form, 'Zoë')).plain).toContain('Zoë: 77/77 HP');
  expect((await ann.press(await ann.run(create, { name: 'Иван' }), 'Wizard')).plain).toContain(
    'Иван the Wizard is ready',
  );
  expect((await ann.submit(await ann.run(create, { class: 'MAGE' }), '勇者')).plain).toContain('勇者 the Mage');
  expect((await table.characterOf(ann)).name).toBe('勇者');
  expect((await ann.submit(form, 'Again')).refusal).toBe('already-created');
});

test('suggests the classes, and names them when given another', async () => {
  const ann = table.newcomer();
  expect((await ann.suggest(create, 'class', 'wiz')).map(({ value }) => value)).toEqual(['wizard']);
  expect((await ann.run(create, { class: 'bard', name: 'X' })).plain).toMatch(/no class “bard”.*Warrior/);
});

test('never offers a name that the player has, and stops at 20 characters', async () => {
  const ann = table.newcomer();
  for (let made = 0; made < 20; made++) {
    const form = await ann.run(create, { class: 'knight' });
    await ann.submit(form, offeredIn(form));
  }
  expect(new Set((await charactersOf(table.db, ann.id)).map(({ name }) => name)).size).toBe(20);
  expect((await ann.run(create, { class: 'knight', name: 'X' })).plain).toContain('Retire one first');
  expect((await ann.run(character, { subcommand: 'list' })).menus[0].options).toHaveLength(19);
});

describe('a custom character', () => {
  test('is told that its figures never grow', async () => {
    const card = await table.newcomer().run(create, { class: 'knight', name: 'Ann', health: 90, offense: 20 });
    expect(card.plain).toContain('never grow with level: health 90 and offense 20.');
    expect(card.plain).toContain('stays out of ratings');
  });

  test.each(['Wizard', 'Assassin'])('is told that defense does nothing for a %s', async (className) => {
    const ann = table.newcomer();
    const card = await ann.run(create, { class: className, name: 'Ann', defense: 50 });
    for (const { plain } of [card, await ann.run(status)]) {
      expect(plain).toContain(`Defense 50 does nothing: the ${className} has no defense`);
    }
  });

  test.each([-1, 0, 2 ** 31, 2 ** 53 - 1])('cannot have %i health or offense', async (amount) => {
    const ann = table.newcomer();
    for (const options of [{ health: amount }, { class: 'mage', name: 'X', offense: amount }]) {
      expect((await ann.run(create, options)).plain).toMatch(/(Health|Offense) must be a whole number from 1 to 9999/);
    }
    expect(await charactersOf(table.db, ann.id)).toEqual([]);
  });
});

describe('a name', () => {
  test.each(["O'Brien", 'ကျော်', 'अर्जुन', 'Jean-Luc Jr.', '𠮷'.repeat(32)])('may be %s', async (name) => {
    const card = await table.newcomer().run(create, { class: 'knight', name });
    expect(card.plain).toContain(`${name}: `);
  });

  test('that runs right to left is fenced off from its figures', async () => {
    const card = await table.newcomer().run(create, { class: 'knight', name: 'محمد', health: 70 });
    expect(card.plain).toContain('\u2068محمد\u2069: 70/70 HP');
  });

  test.each([
    ['@everyone', 'cannot hold “@'],
    ['`code`', 'cannot hold “`”'],
    ['[a](https://example.com)', 'cannot hold “[”'],
    ['<@&1>', 'cannot hold “<”'],
    ['a\u202eb', 'invisible character U+202E'],
    ['\u3164', 'invisible character U+3164'],
    ['free-nitro.com', 'web address'],
    ['...', 'at least one letter'],
    ['q\u0300\u0301\u0302\u0303\u0304', 'stacks so many accents'],
    ['x'.repeat(33), 'at most 32'],
  ])('may not be %j, and the refusal says why', async (name, reason) => {
    const ann = table.newcomer();
    const refused = await ann.run(create, { class: 'knight', name });
    expect([refused.isPrivate, refused.plain]).toEqual([true, expect.stringContaining(reason)]);
    expect(await charactersOf(table.db, ann.id)).toEqual([]);
  });
});

test("Fight! on an earlier character's card asks, and then fights as that character", async () => {
  const ann = table.newcomer();
  const card = await ann.run(create, { class: 'archer', name: 'Robin' });
  await ann.run(create, { class: 'assassin', name: 'Shade' });
  const asked = await ann.press(card, 'Fight!');
  expect([asked.isPrivate, await table.matchOf(ann)]).toEqual([true, undefined]);
  const board = await ann.press(asked, 'Go on as Robin');
  expect(board.plain).toContain('Robin');
  expect(board.plain).not.toContain('Shade');
});
