import { describe, expect, test } from 'vitest';
import { findCharacters } from '../../src/game/characters/find.js';
import { lockPlayers } from '../../src/game/characters/lock.js';
import { activeCharacter, charactersOf } from '../../src/game/characters/store.js';
import { giveItem } from '../../src/game/items/inventory.js';
import { isolated } from '../../src/language/direction.js';
import { callerOf } from '../support/arena.js';
import { fightOut, idOf, isLive } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld();

describe('a newcomer', () => {
  test.each(['Warrior', 'Mage', 'Archer', 'Assassin', 'Knight', 'Wizard'])(
    'is fighting as a %s after /play and two presses',
    async (className) => {
      const ann = world.newcomer();
      const welcome = await ann.run('/play');
      const offered = new RegExp(`(\\S+) the ${className}`).exec(welcome.plain)[1];
      const board = await ann.press(await ann.press(welcome, className), 'Fight!');
      expect([isLive(board), board.isPrivate]).toEqual([true, false]);
      expect(board.plain).toMatch(new RegExp(`Round 1.*Goblin.*${offered}.*intends`, 's'));
    },
  );

  test.each([
    '/status',
    '/attack',
    '/defend amount:3',
    '/fight',
    '/rest',
    '/useability',
    '/character list',
    '/bestiary',
  ])('is offered the classes by %s', async (command) => {
    const reply = await world.newcomer().run(command);
    expect([reply.isPrivate, reply.buttons.length]).toEqual([true, 6]);
    expect(reply.plain).toContain('Welcome');
  });

  test('gets one character from ten presses of a class at once', async () => {
    const ann = world.newcomer();
    const welcome = await ann.run('/play');
    const customId = idOf(welcome, 'Knight');
    await Promise.all(Array.from({ length: 10 }, () => ann.press(welcome, { customId })));
    expect(await charactersOf(world.db, ann.id)).toHaveLength(1);
  });
});

describe('/create', () => {
  test('guides through whatever is left out, keeping what was given', async () => {
    const ann = world.newcomer();
    const form = await ann.press(await ann.run('/create health:77'), 'Archer');
    expect((await ann.submit(form, { Name: 'Zoë' })).plain).toContain('Zoë: 77/77 HP');
    expect((await ann.press(await ann.run('/create name:Иван'), 'Wizard')).plain).toContain('Иван the Wizard is ready');
    expect((await ann.submit(await ann.run('/create class:MAGE'), { Name: '勇者' })).plain).toContain('勇者 the Mage');
    expect((await world.characterOf(ann)).name).toBe('勇者');
  });

  test.each(["O'Brien", 'Zoë', '勇者', 'Иван', 'محمد', 'अर्जुन', 'Jean-Luc Jr.', '𠮷'.repeat(32)])(
    'welcomes the name %s',
    async (name) => {
      const ann = world.newcomer();
      await ann.run('/create class:knight', { name });
      expect((await ann.run('/status')).plain).toContain(`${isolated(name)}: `);
    },
  );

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
  ])('refuses the name %j, saying why', async (name, reason) => {
    const ann = world.newcomer();
    const reply = await ann.run('/create class:knight', { name });
    expect([reply.isPrivate, reply.plain]).toEqual([true, expect.stringContaining(reason)]);
    expect(await charactersOf(world.db, ann.id)).toEqual([]);
  });

  test('names the classes when given another, and stops at 20 characters', async () => {
    const ann = world.newcomer();
    expect((await ann.run('/create class:bard name:X')).plain).toMatch(/no class “bard”.*Warrior/);
    for (let made = 0; made < 20; made++) await ann.run(`/create class:knight name:${'W'.repeat(30)}${made}`);
    expect((await ann.run('/create class:knight name:X')).plain).toContain('Retire one first');
    expect((await ann.run('/character list')).menus[0].options).toHaveLength(19);
  });
});

describe('/character', () => {
  test('switches, renames and retires', async () => {
    const ann = await world.hero('warrior name:Zoë');
    await ann.run('/create class:mage name:Second');
    expect(await ann.complete('/character switch name:ZOE')).toEqual([
      expect.objectContaining({ name: expect.stringContaining('Zoë') }),
    ]);
    await ann.run('/character switch name:zoe');
    await ann.run('/character rename name:Third');
    expect(await world.characterOf(ann)).toMatchObject({ name: 'Third', classId: 'warrior' });
    const question = await ann.run('/character retire');
    expect(await charactersOf(world.db, ann.id)).toHaveLength(2);
    await ann.press(question, 'Retire for good');
    expect((await charactersOf(world.db, ann.id)).map(({ name }) => name)).toEqual(['Second']);
    expect((await world.characterOf(ann)).name).toBe('Second');
  });

  test("retires neither another player's character nor one in a match", async () => {
    const [ann, bob] = [await world.hero(), await world.hero()];
    const question = await ann.run('/character retire');
    await bob.press(await bob.run('/character list'), { customId: idOf(question, 'Retire for good') });
    await ann.run('/fight');
    expect((await ann.press(question, 'Retire for good')).plain).toContain('You are in a match');
    expect(await charactersOf(world.db, ann.id)).toHaveLength(1);
  });

  test('finds by any part of a name, in this server only, and takes % as text', async () => {
    const ann = await world.hero('warrior name:Brünhilde');
    await world.hero('mage name:Hildegard');
    await world.hero('mage name:Hildur', { guild: 'Elsewhere' });
    const found = (await ann.run('/character find name:HILD')).plain;
    expect(found).toMatch(/2 characters.*Brünhilde.*Hildegard/s);
    expect((await ann.run('/character find name:brun')).plain).toContain('Brünhilde');
    expect((await ann.run('/character find name:%')).plain).toContain('0 characters');
  });

  test('finds by a title too, whatever its accents and apostrophes', async () => {
    const ann = await world.hero('warrior name:Quenby');
    const relic = { ...world.game.catalog.items[0], title: 'the Émigré’s Heir' };
    const game = { ...world.game, catalog: { ...world.game.catalog, items: [relic] } };
    await world.db.transaction(async (tx) =>
      giveItem(await lockPlayers(tx, [ann.id]), game, (await activeCharacter(game, ann.id, tx)).id, relic),
    );
    for (const typed of ["emigre's", 'ÉMIGRÉ’S', 'quenby the émi']) {
      expect((await findCharacters(game, callerOf(ann), typed)).map(({ name }) => name)).toEqual(['Quenby']);
    }
  });

  test('spends a trait point once, however often it is pressed', async () => {
    const ann = await world.hero();
    await world.grant(ann, { level: 6 });
    const screen = await ann.run('/character traits');
    const customId = idOf(screen, 'Clever');
    await Promise.all(Array.from({ length: 10 }, () => ann.press(screen, { customId })));
    expect((await world.characterOf(ann)).training).toEqual({ clever: 1 });
  });
});

test("/status shows another player's sheet, and its buttons are the caller's alone", async () => {
  const [ann, bob, cat] = [await world.hero('archer name:Ann'), await world.hero(), world.newcomer()];
  expect((await bob.run('/status', { player: ann })).plain).toMatch(/Level 1 Archer.*Ann: \d+\/\d+ HP/s);
  expect((await bob.run('/status', { player: cat })).plain).toContain('has no character yet');
  const refusal = await bob.press(await ann.run('/status'), 'Fight');
  expect([refusal.isPrivate, await world.matchOf(bob)]).toEqual([true, undefined]);
});

test('a victory fills the bestiary and earns a title to wear', async () => {
  const ann = await world.hero('warrior name:Ann offense:500 health:5000');
  expect((await ann.run('/bestiary monster:goblin')).plain).toContain('Not met yet');
  expect((await fightOut(ann, await ann.run('/fight monster:goblin'))).plain).toContain('First Blood');
  expect((await ann.pick(await ann.run('/bestiary'), 'Goblin')).plain).toMatch(/You have defeated 1.*Tip/s);
  const goals = await ann.run('/achievements');
  expect((await ann.pick(goals, 'the Legendary', goals.menus[0].customId)).plain).toContain('has not earned');
  await ann.pick(goals, 'the Blooded');
  expect((await ann.run('/status')).plain).toContain('Ann the Blooded: 5000/5000 HP');
});
