import { describe, expect, it } from 'vitest';
import { requireById } from '../../../src/engine/catalog.js';
import { forecastDamage, incomingDamage } from '../../../src/engine/combat/forecast.js';
import { isStanding } from '../../../src/engine/combat/state.js';
import { spawnMonster } from '../../../src/engine/monsters/monster.js';
import { quickDice } from '../../../src/engine/policies/index.js';
import { fighterName } from '../../../src/language/names.js';
import {
  ability,
  attack,
  caster,
  catalog,
  damageTo,
  defend,
  dummy,
  hero,
  monster,
  ofKind,
  play,
  versus,
} from '../combat/arena.js';

describe('strategies', () => {
  const party = () => [
    hero('knight'),
    hero('archer', { health: 90 }),
    hero('warrior', { offense: 40 }),
    hero('wizard', { abilities: ['mend'] }),
  ];

  it.each([
    ['weakest', [1]],
    ['strongest', [2]],
    ['healer', [3]],
    ['everyone', [0, 1, 2, 3]],
  ])('%s attacks %j', (strategy, targets) => {
    const events = play(versus(party(), [dummy({ strategy })]), Array(4).fill(defend));
    expect(ofKind(events, 'damaged').map(({ target }) => target)).toEqual(targets);
  });

  it('random follows the dice', () => {
    const fight = versus(party(), [dummy({ strategy: 'random' })]);
    const targets = [4, 2, 3, 1].map((other) => {
      play(fight, Array(4).fill(defend), { other });
      return fight.fighters[4].move.target;
    });
    expect(targets).toEqual([3, 1, 2, 0]);
  });
});

it.each([
  [20, 10, 'physical', 'resistant', 75],
  [20, 10, 'magical', 'weak', 125],
  [10, 20, 'physical', 'weak', 125],
  [10, 20, 'magical', 'resistant', 75],
  [20, 18, 'magical', 'even', 100],
])('against Strength %i and Magic %i a %s blow is %s', (strength, magic, type, matchup, amount) => {
  const fight = versus([caster([{ kind: 'damage', type, flat: 100 }])], [dummy({ strength, magic })]);
  expect(ofKind(play(fight, [ability(1)]), 'damaged')[0]).toMatchObject({ type, matchup, amount });
});

it('the Goblin makes basic attacks only', () => {
  const fight = versus([hero()], [monster('goblin')]);
  const moves = [1, 2, 3, 4, 5].flatMap((other) => ofKind(play(fight, [defend], { other }), 'acted')[1].move);
  expect(moves).toEqual(Array(5).fill('attack'));
});

it('the Dragon’s breath hits every player for a figure of its own, as its intent foretold', () => {
  const { kit } = monster('dragon');
  const fight = versus([hero(), hero(), hero()], [{ kit: { ...kit, strength: 1, magic: 1, maxHealth: 999 } }]);
  play(fight, Array(3).fill(attack(3)));
  const { flat } = kit.moves[0].effects[0];
  expect(incomingDamage(fight, fight.fighters[2])).toBe(flat);
  expect(forecastDamage(fight, fight.fighters[3], kit.moves[0], fight.fighters[0])).toBe(flat);
  const events = play(fight, Array(3).fill(attack(3)));
  expect([0, 1, 2].map((index) => damageTo(events, index)[0])).toEqual([flat, flat, flat]);
});

it('the Skeleton returns once at full health, and falls only the second time', () => {
  const fight = versus([hero('wizard', { offense: 500 })], [monster('skeleton')]);
  const first = play(fight, [attack(1)]);
  expect(ofKind(first, 'revived')).toMatchObject([{ left: fight.fighters[1].kit.maxHealth }]);
  expect(ofKind(first, 'fell')).toEqual([]);
  expect(fight.outcome).toBeNull();
  expect(ofKind(play(fight, [attack(1)]), 'fell')).toHaveLength(1);
  expect(fight.outcome).toEqual({ kind: 'won', side: 0 });
});

it('changes phase between rounds, after doing what it showed', () => {
  const roar = { id: 'roar', name: 'Roar', emoji: '📣', target: 'enemy', effects: [{ kind: 'damage', flat: 77 }] };
  const phases = [{ name: 'Fury', belowPercent: 95, text: 'Grr.', pattern: ['roar'] }];
  const fight = versus([hero()], [dummy({ moves: [roar], pattern: ['attack'], phases })]);
  const first = play(fight, [attack(1)]);
  expect(damageTo(first, 0)).toEqual([10]);
  expect(first.at(-1)).toEqual({ kind: 'phased', target: 1, phase: 1 });
  const second = play(fight, [attack(1)]);
  expect(damageTo(second, 0)).toEqual([77]);
  expect(ofKind(second, 'phased')).toEqual([]);
});

it('summons until its side is full, and tells its minions apart', () => {
  const king = { ...requireById(catalog.monsters, 'goblin-king'), pattern: ['call-the-court'] };
  const fight = versus([hero()], [{ kit: spawnMonster(catalog, king, { level: 1 }, quickDice(1)) }]);
  for (let round = 0; round < 6; round++) play(fight, [defend]);
  const summoned = fight.fighters.filter((fighter) => fighter.isSummoned && isStanding(fighter));
  expect(summoned.map((minion) => fighterName(fight, minion))).toEqual(['Giant Rat', 'Giant Rat 2', 'Giant Rat 3']);
});
