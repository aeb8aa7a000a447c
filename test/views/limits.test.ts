import { describe, expect, test } from 'vitest';
import { languageFor } from '../../src/content/languages/installed.js';
import { loadCatalog } from '../../src/content/load.js';
import { starterSlots } from '../../src/engine/character/class.js';
import { heroEntrant } from '../../src/engine/character/hero.js';
import { choose, publicView, standingHeroes, startFight } from '../../src/engine/combat/fight.js';
import { legalMoves } from '../../src/engine/combat/moves.js';
import { pickOne, SeededDice } from '../../src/engine/dice.js';
import { spawnMonster } from '../../src/engine/monsters/monster.js';
import { inLanguage } from '../../src/language/say.js';
import { fightBoard, leaveButton } from '../../src/views/fight/board.js';
import { boardNames } from '../../src/views/fight/fighters.js';
import { menu, pageButtons, pageOf } from '../../src/views/screen.js';
import { bar, cut, plain } from '../../src/views/text.js';
import { SHIPPED_TRANSLATIONS } from '../support/languages.js';
import { plainText } from '../support/reply.js';

const catalog = loadCatalog();
const length = (text = '') => [...text].length;

function largestFight(seed) {
  const dice = new SeededDice(seed);
  const stacks = catalog.items.filter(({ use }) => use).map((item) => ({ item, count: 99 }));
  const heroes = [0, 1, 2, 3].map((seat) => {
    const characterClass = pickOne(catalog.classes, dice);
    const custom = { health: 9999, offense: 300 };
    const build = {
      id: seat,
      name: `${'Ŵ'.repeat(31)}${seat}`,
      classId: characterClass.id,
      level: 30,
      custom,
      weaponId: null,
      armorId: null,
    };
    return heroEntrant(
      catalog,
      { ...build, slots: starterSlots(characterClass, false) },
      { side: 0, seat },
      { stacks },
    );
  });
  const monsters = [0, 1, 2, 3].map((index) => {
    const kit = spawnMonster(catalog, pickOne(catalog.monsters, dice), { level: 30, healthPercent: 2000 }, dice);
    return { kit: { ...kit, name: `${'M'.repeat(56)}${index}`, epithet: undefined, strategy: 'everyone' }, side: 1 };
  });
  return {
    dice,
    fight: { ...startFight('monsters', [...heroes, ...monsters], catalog.statuses, dice), statuses: catalog.statuses },
  };
}

test.each(['en', ...SHIPPED_TRANSLATIONS].flatMap((tag) => ['a', 'b', 'c', 'd'].map((seed) => [tag, seed])))(
  'the largest party, the longest names and every status fit a board whole (%s, seed %s)',
  (tag, seed) =>
    inLanguage(languageFor(tag), () => {
      const { fight, dice } = largestFight(seed);
      for (let round = 0; round < 4 && !fight.outcome; round++) {
        for (const hero of standingHeroes(fight)) choose(fight, hero, pickOne(legalMoves(fight, hero), dice), dice);
        const laden = structuredClone(fight);
        for (const fighter of laden.fighters) {
          fighter.statuses = catalog.statuses.map(({ id, amountIs }) => ({
            id,
            rounds: 9,
            amount: amountIs ? 9999 : 0,
            source: 0,
          }));
        }
        for (const shown of [fight, laden]) {
          const match = { id: 2 ** 53 - 1, turn: 999, deadlineMs: 0, seedHash: 'f'.repeat(64), seed: null };
          const { embeds, components } = fightBoard(match, publicView(shown), {
            title: 'Fight',
            opening: '',
            extras: [leaveButton(match.id, 'Flee')],
          });
          const [{ title, description, fields, footer }] = embeds;
          const total = [title, description, footer.text, ...fields.flatMap(({ name, value }) => [name, value])].join(
            '',
          );
          expect(length(total)).toBeLessThanOrEqual(6000);
          const names = boardNames(shown);
          expect(new Set(names).size).toBe(names.length);
          for (const { index, kit, health } of shown.fighters.filter(({ health }) => health > 0)) {
            expect(plainText(total).replaceAll('⚠️', '❤️')).toContain(`${names[index]} ❤️${health}/${kit.maxHealth}`);
          }
          expect(components.length).toBeLessThanOrEqual(5);
          for (const { custom_id: id, options = [] } of components.flatMap((row) => row.components)) {
            expect([length(id) <= 100, options.length <= 25]).toEqual([true, true]);
            expect(new Set(options.map(({ value }) => value)).size).toBe(options.length);
          }
        }
      }
    }),
);

test.each([0, 1, 25, 26])('every one of %i entries can be reached through a menu and its pages', (size) => {
  const entries = Array.from({ length: size }, (_, index) => ({ label: `Entry ${index}`, value: String(index) }));
  const reached = [];
  for (let wanted = 0; wanted !== null; ) {
    const page = pageOf(entries, wanted);
    reached.push(
      ...menu('id', 'Pick', page.entries).flatMap((row) => row.components[0].options.map(({ value }) => value)),
    );
    const [, next] = pageButtons(page, String);
    wanted = next && !next.disabled ? Number(next.custom_id) : null;
  }
  expect(reached).toEqual(entries.map(({ value }) => value));
});

describe("players' text", () => {
  test.each([
    ['`a` **b** ||c||', '\\`a\\` \\*\\*b\\*\\* \\|\\|c\\|\\|'],
    ['@everyone <@&1>', '@\u200beveryone \\<@\u200b&1>'],
    ['[a](https://example.org)', '\\[a\\](https:\u200b//example.org)'],
    ['# a\n> b\n-# c\n1. d', '\\# a\n\\> b\n\\-# c\n1\\. d'],
    ['discord.gg/x \u202e\0', 'discord.\u200bgg/x '],
  ])('%j is shown as typed', (typed, shown) => expect(plain(typed)).toBe(shown));

  test('is never cut through a character or an escape', () => {
    expect([cut('😀😀😀', 2), cut('ab\\*c', 4), cut('😀😀', 2)]).toEqual(['😀…', 'ab…', '😀😀']);
  });
});

test('a bar is neither empty nor full unless the figure is', () => {
  expect([bar(0, 999), bar(1, 999), bar(998, 999), bar(999, 999)]).toEqual([
    '▱▱▱▱▱▱▱▱▱▱',
    '▰▱▱▱▱▱▱▱▱▱',
    '▰▰▰▰▰▰▰▰▰▱',
    '▰▰▰▰▰▰▰▰▰▰',
  ]);
});
