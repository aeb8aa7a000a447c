import { describe, expect, test } from 'vitest';
import { character } from '../../commands/character.js';
import { create } from '../../commands/create.js';
import { fight } from '../../commands/fight.js';
import { findCharacters } from '../../src/game/characters/find.js';
import { lockPlayers } from '../../src/game/characters/lock.js';
import { charactersOf } from '../../src/game/characters/store.js';
import { giveItem } from '../../src/game/items/inventory.js';
import { useTable } from '../support/table.js';

const table = useTable();
const namesOf = async (player) => (await charactersOf(table.db, player.id)).map(({ name }) => name);
const run = (player, subcommand, name?: string) => player.run(character, { subcommand, name });

/** The last one made is active. */
async function playerOf(...names) {
  const player = table.newcomer();
  for (const name of names) await player.run(create, { class: 'warrior', name });
  return player;
}

test('switches, renames, and retires after asking', async () => {
  const ann = await playerOf('Zoë', 'Second');
  const suggested = await ann.suggest(character, 'name', 'ZOE', { subcommand: 'switch' });
  expect(suggested.map(({ name }) => name)).toEqual(['Zoë · Level 1 Warrior']);
  expect((await run(ann, 'switch', 'zoe')).plain).toContain('You are now playing Zoë.');
  await run(ann, 'rename', 'Third');
  const question = await run(ann, 'retire');
  expect(await namesOf(ann)).toEqual(['Third', 'Second']);
  await ann.press(question, 'Retire for good');
  expect([await namesOf(ann), (await table.characterOf(ann)).name]).toEqual([['Second'], 'Second']);
  expect((await run(ann, 'switch', 'Third')).refusal).toBe('no-such-character');
  expect((await run(table.newcomer(), 'list')).plain).toContain('Welcome');
});

test("acts on neither another player's character, nor retires one in a match", async () => {
  const [ann, bob] = [await playerOf('Ann'), await playerOf('Bob')];
  const question = await run(ann, 'retire');
  const { id } = await table.characterOf(ann);
  for (const control of [`farewell:${id}`, `retire:${id}`, `rename:${id}`, `become:${id}:status:open`]) {
    expect((await bob.press(question, `character:${control}`)).refusal).toBe('character-gone');
  }
  await ann.run(fight);
  expect((await ann.press(question, 'Retire for good')).plain).toContain('You are in a match');
  expect(await namesOf(ann)).toEqual(['Ann']);
});

test('Rename renames the character on its card, and a button with no character the active one', async () => {
  const ann = table.newcomer();
  const card = await ann.run(create, { class: 'archer', name: 'Robin' });
  await ann.run(create, { class: 'assassin', name: 'Shade' });
  await ann.submit(await ann.press(card, 'Rename'), 'Marian');
  expect(await namesOf(ann)).toEqual(['Marian', 'Shade']);
  await ann.submit(await ann.press(card, 'character:rename'), 'Gloom');
  expect(await namesOf(ann)).toEqual(['Marian', 'Gloom']);
});

describe('names that are alike', () => {
  test('go to the exact spelling', async () => {
    const ann = await playerOf('René', 'Rene');
    expect((await run(ann, 'retire', 'Rene')).plain).toContain('Retire Rene?');
    expect((await run(ann, 'retire', 'rené')).plain).toContain('Retire René?');
    expect((await run(ann, 'retire', 'Renè')).plain).toMatch(/Which one\?.*René.*Rene/s);
  });

  test('are numbered, and a tie asks which', async () => {
    const ann = await playerOf('Sam', 'Sam', 'Other');
    const [first, second] = await charactersOf(table.db, ann.id);
    expect((await run(ann, 'list')).plain).toMatch(/Sam \(1\).*Sam \(2\)/s);
    const which = await run(ann, 'switch', 'Sam');
    expect((await table.characterOf(ann)).name).toBe('Other');
    await ann.pick(which, 'Sam (2)');
    expect((await table.characterOf(ann)).id).toBe(second.id);
    await ann.press(await ann.pick(await run(ann, 'retire', 'Sam'), 'Sam (1)'), 'Retire for good');
    expect((await charactersOf(table.db, ann.id)).map(({ id }) => id)).not.toContain(first.id);
  });
});

describe('find', () => {
  test('takes any part of a name, looks in this server only, and reads % as text', async () => {
    const [ann, bob] = [await playerOf('Brünhilde', 'Işık'), await playerOf('Hildegard')];
    const abroad = await table.hero({ name: 'Hildur' }, { guildId: table.newId() });
    const found = await run(ann, 'find', 'HILD');
    expect(found.plain).toMatch(/2 characters.*Brünhilde · Level 1 Warrior · yours.*Hildegard/s);
    expect(found.text).not.toContain('<@');
    expect((await ann.pick(found, 'Hildegard')).content).toBe(`Played by <@${bob.id}>`);
    const { id } = await table.characterOf(abroad);
    expect((await ann.pick(found, String(id), 'character:found')).refusal).toBe('character-gone');
    expect((await run(ann, 'find', 'brun')).plain).toContain('Brünhilde');
    expect(await ann.suggest(character, 'name', 'ışık', { subcommand: 'find' })).toEqual([
      { name: 'Işık', value: 'Işık' },
    ]);
    expect((await run(ann, 'find', '%')).plain).toContain('0 characters');
    expect((await run(ann, 'find', ' ')).refusal).toBe('nothing-to-find');
  });

  test('takes a title too, whatever its accents and apostrophes', async () => {
    const ann = await playerOf('Quenby');
    const relic = { ...table.game.catalog.items[0], title: 'the Émigré’s Heir' };
    const game = { ...table.game, catalog: { ...table.game.catalog, items: [relic] } };
    const { id } = await table.characterOf(ann);
    await table.db.transaction(async (tx) => giveItem(await lockPlayers(tx, [ann.id]), game, id, relic));
    for (const typed of ["emigre's", 'ÉMIGRÉ’S', 'quenby the émi']) {
      expect((await findCharacters(game, ann.request().caller, typed)).map(({ name }) => name)).toEqual(['Quenby']);
    }
  });
});

describe('traits', () => {
  test('spends a point once, and only on the character shown', async () => {
    const ann = await playerOf('Robin');
    await table.grant(ann, { level: 6 });
    const traits = await run(ann, 'traits');
    const trained = await ann.press(traits, 'Clever');
    expect(trained.plain).toMatch(/Clever 1.*2 points to spend/s);
    expect((await ann.press(traits, 'Clever')).isRefusal).toBe(true);
    await ann.run(create, { class: 'mage', name: 'Shade' });
    await table.grant(ann, { level: 6 });
    expect((await ann.press(trained, 'Agile')).isRefusal).toBe(true);
    expect((await charactersOf(table.db, ann.id)).map(({ training }) => training)).toEqual([{ clever: 1 }, {}]);
  });

  test('promises no more points at the top level', async () => {
    const ann = await playerOf('Ann');
    expect((await run(ann, 'traits')).plain).toContain('Every even level brings a point');
    await table.grant(ann, { level: 30 });
    let traits = await run(ann, 'traits');
    for (let point = 0; point < 15; point++) {
      traits = await ann.press(
        traits,
        traits.buttons.find(({ disabled }) => !disabled),
      );
    }
    expect(traits.plain).toContain('Every point is spent');
  });
});
