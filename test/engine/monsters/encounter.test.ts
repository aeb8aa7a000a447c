import { expect, it } from 'vitest';
import { requireById } from '../../../src/engine/catalog.js';
import { buildEncounter, firstEncounter } from '../../../src/engine/monsters/encounter.js';
import { quickDice } from '../../../src/engine/policies/index.js';
import { foeNames } from '../../../src/language/names.js';
import { catalog } from '../combat/arena.js';

const entry = (id) => requireById(catalog.monsters, id);
const total = (kits, field) => kits.reduce((sum, kit) => sum + kit[field], 0);
const draw = (plan, seed = 1) => buildEncounter(catalog, { level: 10, partySize: 1, ...plan }, quickDice(seed));
const drawMany = (plan) => Array.from({ length: 200 }, (_, seed) => draw(plan, seed));

it.each([1, 2, 3, 4])('draws varied groups of the level for a party of %i, worth a victory each', (partySize) => {
  const groups = drawMany({ partySize });
  expect(new Set(groups.map(({ length }) => length)).size).toBeGreaterThanOrEqual(3);
  for (const group of groups) {
    expect(group.length).toBeLessThanOrEqual(4);
    expect(new Set(foeNames(group)).size).toBe(group.length);
    expect(Math.abs(total(group, 'worth') - 100 * partySize)).toBeLessThanOrEqual(2);
    expect(group.filter(({ isBoss, monsterId }) => isBoss || entry(monsterId).level > 10)).toEqual([]);
  }
});

it('varies the names and figures of one kind', () => {
  const goblins = drawMany({ pool: [entry('goblin')] }).flat();
  expect(goblins).toHaveLength(200);
  for (const field of ['epithet', 'maxHealth', 'strength']) {
    expect(new Set(goblins.map((kit) => kit[field])).size).toBeGreaterThan(4);
  }
});

it.each([
  ['goblin', 3, 3],
  ['giant-rat', 1, 2],
  ['giant-rat', 4, 4],
  ['dragon', 4, 1],
  ['kraken', 4, 1],
])('asking for %s with a party of %i brings %i', (id, partySize, count) => {
  expect(draw({ pool: [entry(id)], partySize }).map(({ monsterId }) => monsterId)).toEqual(Array(count).fill(id));
});

it('grows with the level, the party and the strength asked for', () => {
  const health = (plan) => total(draw({ pool: [entry('dragon')], ...plan }), 'maxHealth');
  expect(health({ level: 20 })).toBeGreaterThan(health({}) * 1.4);
  expect(health({ partySize: 4 }) / health({})).toBeCloseTo(4, 1);
  expect(health({ strengthPercent: 50 }) / health({})).toBeCloseTo(0.5, 1);
});

it('never shrinks a boss below its own level', () => {
  expect(draw({ pool: [entry('kraken')], level: 1 })[0].level).toBe(entry('kraken').level);
});

it.each([0, 5])('refuses a party of %i', (partySize) => {
  expect(() => draw({ partySize })).toThrow('A party has 1 to 4 members');
});

it('opens with one small goblin', () => {
  const [goblin, ...others] = firstEncounter(catalog, quickDice(1));
  expect([goblin.monsterId, others]).toEqual(['goblin', []]);
  expect(goblin.maxHealth).toBeLessThan(entry('goblin').health * 0.8);
});
