import { describe, expect, it } from 'vitest';
import { requireById } from '../../../src/engine/catalog.js';
import { heroKit } from '../../../src/engine/character/hero.js';
import { choose, swapAbility } from '../../../src/engine/combat/fight.js';
import { typicalBuild } from '../../../src/engine/policies/index.js';
import {
  ability,
  attack,
  catalog,
  damageTo,
  defend,
  dummy,
  hero,
  loadedDice,
  ofKind,
  play,
  statusIds,
  versus,
} from './arena.js';

const hitting = (strength) => dummy({ strength, magic: strength });

describe('class formulas', () => {
  it.each([
    ['warrior', 15, 15],
    ['mage', 25, 50],
    ['archer', 18, 23],
    ['assassin', 17, 17],
    ['knight', 17, 17],
    ['wizard', 17, 17],
  ])('a %s with offense %i attacks for %i', (classId, offense, dealt) => {
    const fight = versus([hero(classId, { offense })], [dummy()]);
    expect(damageTo(play(fight, [attack(1)]), 1)).toEqual([dealt]);
  });

  it.each([
    ['warrior', 8, 20, 12],
    ['warrior', 50, 20, 1],
    ['mage', 11, 40, 35],
    ['archer', 11, 27, 21],
    ['archer', 10, 27, 27],
    ['assassin', 50, 20, 20],
    ['knight', 5, 20, 15],
    ['wizard', 50, 20, 20],
  ])('a %s with defense %i turns a hit of %i into %i', (classId, defense, hit, taken) => {
    const fight = versus([hero(classId, { defense })], [hitting(hit)]);
    expect(damageTo(play(fight, [attack(1)]), 0)).toEqual([taken]);
  });

  it('adds a weapon to the attack and takes worn armor from each hit', () => {
    const bare = { ...typicalBuild(catalog, 'wizard', 1), custom: { offense: 20 } };
    const kit = heroKit(catalog, { ...bare, weaponId: 'boarding-cutlass', armorId: 'chain-shirt' });
    const events = play(versus([{ kit }], [hitting(20)]), [attack(1)]);
    expect(damageTo(events, 1)).toEqual([20 + requireById(catalog.items, 'boarding-cutlass').bonus]);
    expect(damageTo(events, 0)).toEqual([20 - requireById(catalog.items, 'chain-shirt').bonus]);
  });
});

describe('signatures', () => {
  it('keeps the Assassin invisible until an attack, which is critical', () => {
    const fight = versus([hero('assassin', { abilities: ['vanish'] })], [dummy()]);
    const [assassin] = fight.fighters;
    play(fight, [ability(0)]);
    for (let round = 0; round < 10; round++) play(fight, [defend], { d20s: [1] });
    expect(statusIds(assassin)).toEqual(['hidden']);
    expect(damageTo(play(fight, [attack(1)], { d20s: [2] }), 1)).toEqual([(20 * assassin.kit.criticalPercent) / 100]);
    expect(statusIds(assassin)).toEqual([]);
    expect(damageTo(play(fight, [attack(1)]), 1)).toEqual([20]);
  });

  it('halves what gets past a blocking Knight’s armor, which is more than Defend saves', () => {
    const taken = (move) =>
      damageTo(play(versus([hero('knight', { defense: 9, abilities: ['block'] })], [hitting(50)]), [move]), 0)[0];
    expect(taken(ability(0))).toBe(20);
    expect(taken(defend)).toBeGreaterThan(20);
    expect(taken(defend)).toBeLessThan(41);
  });

  it('lets the Wizard heal a chosen ally, never past the maximum', () => {
    const party = [
      hero('wizard', { abilities: ['mend'] }),
      hero('mage', { health: 50 }),
      hero('mage', { health: 195 }),
    ];
    const events = play(versus(party, [dummy()]), [ability(2), defend, defend]);
    expect(ofKind(events, 'healed')).toMatchObject([{ target: 2, amount: 5, left: 200 }]);
  });

  it.each([
    ['mend', 0],
    ['arcane-bolt', 1],
  ])('refuses %s for too little mana, and the turn is kept', (spell, target) => {
    const fight = versus([hero('wizard', { abilities: [spell] })], [dummy()]);
    const [wizard] = fight.fighters;
    wizard.mana = wizard.kit.slots[0].mana - 1;
    const before = structuredClone(fight);
    expect(choose(fight, wizard, ability(target), loadedDice())).toMatchObject({ reason: 'mana', held: wizard.mana });
    expect(fight).toEqual(before);
  });
});

describe('the Mage', () => {
  const dialled = (id, power) =>
    heroKit(catalog, { ...typicalBuild(catalog, 'mage', 1), slots: [{ ability: id, power }] });

  it.each([
    ['fire', 30, 30],
    ['ice', 25, 25],
    ['strike', 3, 3 * dialled('strike', 3).attack],
  ])('can cast %s at power %i from level 1', (id, power, dealt) => {
    const events = play(versus([{ kit: dialled(id, power) }], [dummy()]), [ability(1)]);
    expect(damageTo(events, 1)[0]).toBe(dealt);
  });

  it('pays more mana for more power, up to a cap', () => {
    const cost = (power) => dialled('fire', power).slots[0].mana;
    expect(cost(30)).toBeGreaterThan(cost(20));
    expect(dialled('fire', 9999).slots[0].effects[0].flat).toBeLessThan(50);
  });

  it('alone may swap abilities in a fight, and a cooldown outlasts the swap', () => {
    const fight = versus([hero('mage', { abilities: ['strike'] }), hero('knight')], [dummy()]);
    const [mage, knight] = fight.fighters;
    const [strike] = mage.kit.slots;
    play(fight, [ability(2), defend]);
    expect(swapAbility(mage, 0, requireById(mage.kit.spares, 'ice'))).toBeNull();
    expect(mage.kit.slots[0].id).toBe('ice');
    swapAbility(mage, 0, strike);
    expect(choose(fight, mage, ability(2), loadedDice())).toMatchObject({ reason: 'cooldown' });
    expect(swapAbility(knight, 0, strike)).toEqual({ reason: 'no-swap' });
  });
});
