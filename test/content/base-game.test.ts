import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../../src/content/load.js';
import { abilitiesOf } from '../../src/engine/character/hero.js';
import { ITEM_KINDS, RARITIES } from '../../src/engine/character/items.js';
import { weaknessOf } from '../../src/engine/combat/damage.js';
import { triggersOf } from '../../src/engine/combat/effects.js';
import { statusesUsedBy } from '../../src/engine/combat/fight.js';
import { hasIcon } from '../../src/pictures/icons.js';

const catalog = loadCatalog();
const { classes, abilities, monsters, statuses } = catalog;
const items = catalog.items.filter(({ unlisted }) => !unlisted);
const ids = (entries) => entries.map(({ id }) => id);
const distinct = (entries, field) => new Set(entries.map((entry) => entry[field]));

it('has the six classes', () => {
  expect(ids(classes)).toEqual(expect.arrayContaining(['archer', 'assassin', 'knight', 'mage', 'warrior', 'wizard']));
});

describe.each(classes)('$name', ({ id, starters, names }) => {
  it('starts with three abilities and has more to unlock from level 3', () => {
    expect(ids(abilitiesOf(catalog, id, 1)).sort()).toEqual(starters.toSorted());
    expect(starters).toHaveLength(3);
    expect(abilitiesOf(catalog, id, 3).length).toBeGreaterThan(3);
    expect(abilitiesOf(catalog, id).length).toBeGreaterThanOrEqual(6);
    expect(names.length).toBeGreaterThanOrEqual(8);
  });

  it('can deal both kinds of damage from the start', () => {
    const basic = classes.find((entry) => entry.id === id).attack.type;
    const blows = abilitiesOf(catalog, id, 1).flatMap(({ effects }) => effects.filter(({ kind }) => kind === 'damage'));
    expect(new Set([basic, ...blows.map(({ type }) => type ?? basic)]).size).toBe(2);
  });
});

it('gives every ability a cost and varied narration', () => {
  expect(ids(abilities.filter(({ mana, cooldown, lines }) => !(mana || cooldown) || lines.length < 2))).toEqual([]);
});

it('has monsters of every strategy and weakness, each with a tip', () => {
  expect(monsters.length).toBeGreaterThanOrEqual(62);
  expect(distinct(monsters, 'strategy').size).toBe(5);
  expect(new Set(monsters.map(weaknessOf))).toEqual(new Set(['physical', 'magical', null]));
  expect(ids(monsters.filter(({ tip }) => !tip))).toEqual([]);
  expect(distinct(monsters, 'tip').size).toBe(monsters.length);
});

it('has five bosses with phases and heavy blows, from the first levels to the last', () => {
  const bosses = monsters.filter(
    ({ rank, phases, moves }) => rank === 'boss' && phases.length > 0 && moves.some(({ heavy }) => heavy),
  );
  const levels = bosses.map(({ level }) => level);
  expect(bosses.length).toBeGreaterThanOrEqual(5);
  expect(Math.min(...levels)).toBeLessThanOrEqual(3);
  expect(Math.max(...levels)).toBeGreaterThanOrEqual(25);
});

it('has 80 items of every kind and rarity, and nothing above common is just a number', () => {
  expect(items.length).toBeGreaterThanOrEqual(80);
  expect(distinct(items, 'kind')).toEqual(new Set(ITEM_KINDS));
  expect(distinct(items, 'rarity')).toEqual(new Set(RARITIES));
  expect(distinct(items, 'description').size).toBe(items.length);
  expect(ids(items.filter(({ rarity, perk, use, dice }) => rarity !== 'common' && !perk && !use && !dice))).toEqual([]);
  expect(ids(items.filter(({ price }) => price < 4))).toEqual([]);
});

it('draws only icons that exist', () => {
  expect([...classes, ...monsters].map(({ icon }) => icon).filter((icon) => !hasIcon(icon))).toEqual([]);
});

it('gives out every status that it defines, and names no other', () => {
  const actions = [catalog.defend, ...abilities, ...monsters.flatMap(({ moves, phases }) => [...moves, ...phases])];
  const perks = [...monsters.flatMap(({ perks }) => perks), ...catalog.items.flatMap(({ perk }) => perk ?? [])];
  const uses = catalog.items.flatMap(({ use }) => use ?? []);
  const effects = [...[...actions, ...uses].flatMap(({ effects = [] }) => effects), ...perks.flatMap(triggersOf)];
  expect(ids(statusesUsedBy(effects, statuses)).sort()).toEqual(ids(statuses).sort());
  const named = [
    ...effects.flatMap(({ combo }) => combo?.status ?? []),
    ...perks.flatMap(({ immuneTo = [] }) => immuneTo),
  ];
  expect(ids(statuses)).toEqual(expect.arrayContaining(named));
});

it('uses every move of a monster with a pattern, and names no other', () => {
  for (const { id, moves, pattern, phases } of monsters.filter(({ pattern }) => pattern.length > 0)) {
    const named = ['attack', ...pattern, ...phases.flatMap((phase) => phase.pattern)];
    expect(new Set(named), id).toEqual(new Set(['attack', ...ids(moves)]));
  }
});
