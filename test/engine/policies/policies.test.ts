import { describe, expect, it } from 'vitest';
import { abilitiesOf, heroEntrant, heroKit } from '../../../src/engine/character/hero.js';
import { equilibrium } from '../../../src/engine/policies/equilibrium.js';
import {
  alwaysAttack,
  pickMove,
  playOut,
  quickDice,
  RATED_LEVEL,
  randomPolicy,
  ratedBuild,
  SPARRING_POLICIES,
  thinking,
  typicalBuild,
} from '../../../src/engine/policies/index.js';
import { ability, attack, caster, catalog, defend, duel, dummy, give, hero, versus } from '../combat/arena.js';

const think = (fight, seed = 1) => pickMove(fight, fight.fighters[0], thinking, quickDice(seed));
const rated = (classId) => heroEntrant(catalog, ratedBuild(catalog, typicalBuild(catalog, classId, RATED_LEVEL)), {});

describe('thinking', () => {
  it('attacks through an ordinary blow and defends against a heavy one', () => {
    const smash = {
      id: 'smash',
      name: 'Smash',
      emoji: '🔨',
      target: 'enemy',
      effects: [{ kind: 'damage', percent: 400 }],
    };
    const against = (pattern) => think(versus([hero()], [dummy({ strength: 20, magic: 20, moves: [smash], pattern })]));
    expect(against(['attack'])).toEqual(attack(1));
    expect(against(['smash'])).toEqual(defend);
  });

  it('goes for the weakness', () => {
    const against = (stats) => think(versus([hero('mage', { abilities: ['fire', 'strike'] })], [dummy(stats)]));
    expect(against({ strength: 20 })).toEqual(ability(1, 0));
    expect(against({ magic: 20 })).toEqual(ability(1, 1));
  });

  it('finishes off a wounded enemy', () => {
    expect(think(versus([hero()], [dummy(), { ...dummy(), health: 15 }, dummy()]))).toEqual(attack(2));
  });

  it('spends an invisible blow on weak enemies, and does not hoard it', () => {
    const weak = () => ({ ...dummy(), health: 5 });
    const fight = versus([hero('assassin', { abilities: [] })], [weak(), weak()]);
    give(fight.fighters[0], 'hidden');
    expect(think(fight).kind).toBe('attack');
  });

  it('heals an ally who is about to fall', () => {
    const party = [hero('wizard', { abilities: ['mend'] }), hero('warrior', { health: 4, offense: 40 })];
    expect(think(versus(party, [dummy({ health: 900, strategy: 'weakest' })]))).toEqual(ability(1));
  });

  it('mixes its moves in duels', () => {
    let mostChoices = 0;
    const counting = (view, self, chance) => {
      const picks = Array.from({ length: 10 }, () => thinking(view, self, chance));
      mostChoices = Math.max(mostChoices, new Set(picks.map((move) => JSON.stringify(move))).size);
      return picks[0];
    };
    playOut(duel(rated('warrior'), rated('archer')), () => counting, quickDice(1), quickDice(2));
    expect(mostChoices).toBeGreaterThan(1);
  });

  it('is blind to the rival’s pick, and leaves the fight untouched', () => {
    const gambler = caster([{ kind: 'damage', flat: 100 }], { cooldown: 9 }, { health: 90 });
    const fight = duel(hero('wizard', { health: 90 }), gambler);
    const picksAgainst = (move) => {
      fight.fighters[1].move = move;
      const before = structuredClone(fight);
      const picks = Array.from({ length: 20 }, (_, seed) => think(fight, seed));
      expect(fight).toEqual(before);
      return picks;
    };
    expect(picksAgainst(defend)).toEqual(picksAgainst(ability(0)));
  });
});

it.each(Object.entries({ randomPolicy, alwaysAttack, ...SPARRING_POLICIES }))('%s plays legally', (_, policy) => {
  for (const [seed, { id }] of catalog.classes.entries()) {
    const fight = duel(rated(id), rated('warrior'));
    give(fight.fighters[0], 'stunned');
    expect(playOut(fight, () => policy, quickDice(seed), quickDice(-seed)).outcome).not.toBeNull();
  }
});

it('reports a policy that picks an illegal move', () => {
  const cheat = () => attack(9);
  expect(() => playOut(duel(hero(), hero()), () => cheat, quickDice(1), quickDice(2))).toThrow('refused: target');
});

it('finds the mix of a lopsided guessing game, and drops a dominated move', () => {
  const [mix] = equilibrium([
    [2, -1],
    [-1, 1],
    [-2, -2],
  ]);
  for (const [row, share] of [0.4, 0.6, 0].entries()) expect(mix[row]).toBeCloseTo(share, 1);
});

describe('builds', () => {
  it('fills every slot of a typical character with what its level has opened', () => {
    for (const { id } of catalog.classes) {
      for (const level of [1, 3, 15, 30]) {
        const { slots } = heroKit(catalog, typicalBuild(catalog, id, level));
        expect(new Set(slots.map((slot) => slot.id)).size).toBe(3);
      }
    }
    expect(typicalBuild(catalog, 'knight', 1)).toMatchObject({ weaponId: null, armorId: null });
    expect(typicalBuild(catalog, 'knight', 13)).toMatchObject({ weaponId: 'boarding-cutlass', armorId: 'chain-shirt' });
  });

  it('makes a newcomer and a veteran equal in a rated duel, with every ability open', () => {
    const slots = abilitiesOf(catalog, 'archer')
      .slice(-3)
      .map(({ id }) => ({ ability: id, power: null }));
    const kitAt = (level) =>
      heroKit(catalog, ratedBuild(catalog, { ...typicalBuild(catalog, 'archer', level), slots }));
    expect(kitAt(1)).toEqual(kitAt(30));
    expect(kitAt(1).level).toBe(RATED_LEVEL);
    expect(kitAt(1).slots.map(({ id }) => id)).toEqual(slots.map((slot) => slot.ability));
  });
});
