import { describe, expect, it } from 'vitest';
import { awaited, choose, expire, publicView, withdraw } from '../../../src/engine/combat/fight.js';
import { PRESSURE } from '../../../src/engine/combat/round.js';
import { quickDice } from '../../../src/engine/policies/index.js';
import {
  ability,
  actors,
  attack,
  caster,
  damageTo,
  defend,
  duel,
  dummy,
  give,
  hero,
  loadedDice,
  ofKind,
  play,
  versus,
} from './arena.js';

describe('a round', () => {
  it('shows intents, keeps picks secret and waits for every living player', () => {
    const fight = versus([hero(), hero(), hero('wizard', { health: 0 })], [dummy()]);
    expect(choose(fight, fight.fighters[0], attack(3), loadedDice())).toEqual([]);
    expect(publicView(fight).fighters.map(({ move }) => move)).toEqual([null, null, null, attack(0)]);
    expect(awaited(fight).map(({ index }) => index)).toEqual([1]);
    choose(fight, fight.fighters[1], defend, loadedDice());
    expect(fight.round).toBe(2);
  });

  it('lets a pick be changed until the round resolves', () => {
    const fight = versus([hero(), hero()], [dummy()]);
    choose(fight, fight.fighters[0], attack(2), loadedDice());
    choose(fight, fight.fighters[0], defend, loadedDice());
    expect(damageTo(choose(fight, fight.fighters[1], defend, loadedDice()), 2)).toEqual([]);
  });

  it('resolves stances first, then the rest by initiative', () => {
    const fight = versus([hero(), hero(), hero()], [dummy()]);
    expect(actors(play(fight, [attack(3), defend, attack(3)], { initiative: [5, 1, 20, 12] }))).toEqual([1, 2, 3, 0]);
  });

  it('gives no seat an edge in initiative', () => {
    const dice = quickDice(1);
    const firsts = [0, 0];
    const entrant = hero();
    for (let trial = 0; trial < 10_000; trial++) {
      const fight = duel(entrant, entrant);
      choose(fight, fight.fighters[0], attack(1), dice);
      firsts[actors(choose(fight, fight.fighters[1], attack(0), dice))[0]]++;
    }
    // Three standard deviations; ties that always went to one seat would shift it by 250.
    expect(Math.abs(firsts[0] - 5000)).toBeLessThan(150);
  });

  it.each([
    [1, 'miss', []],
    [2, 'hit', [20]],
    [19, 'hit', [20]],
    [20, 'critical', [30]],
  ])('a d20 of %i is a %s', (d20, result, dealt) => {
    const events = play(versus([hero()], [dummy()]), [attack(1)], { d20s: [d20] });
    expect(ofKind(events, 'rolled')[0]).toMatchObject({ d20, result, rollNumber: 3 });
    expect(damageTo(events, 1)).toEqual(dealt);
  });

  it('reports the whole blow although health stops at 0, and ends when a side is gone', () => {
    const fight = versus([hero()], [dummy({ health: 3 })]);
    expect(ofKind(play(fight, [attack(1)]), 'damaged')).toMatchObject([{ amount: 20, left: 0 }]);
    expect(fight.outcome).toEqual({ kind: 'won', side: 0 });
    expect(choose(fight, fight.fighters[0], defend, loadedDice())).toEqual({ reason: 'over' });
  });

  it('drops the action of whoever falls, and finds a new target for an action aimed at them', () => {
    const events = play(versus([hero(), hero()], [dummy(), dummy({ health: 5 })]), [attack(3), attack(3)]);
    expect(actors(events)).toEqual([0, 1, 2]);
    expect(damageTo(events, 2)).toEqual([20]);
  });

  it.each([
    ['an ally', attack(0), 'target'],
    ['nobody', attack(99), 'target'],
    ['an empty slot', ability(1, 2), 'empty-slot'],
    ['an item it lacks', { kind: 'item', item: 'health-potion', target: 0 }, 'no-item'],
  ])('refuses a move on %s and changes nothing', (_, move, reason) => {
    const fight = versus([hero()], [dummy()]);
    const before = structuredClone(fight);
    expect(choose(fight, fight.fighters[0], move, loadedDice())).toEqual({ reason });
    expect(fight).toEqual(before);
  });

  it('charges mana, gives some back each round and counts a cooldown in whole rounds', () => {
    const fight = versus([caster([{ kind: 'damage', flat: 1 }], { mana: 30, cooldown: 2 })], [dummy()]);
    const [wizard] = fight.fighters;
    play(fight, [ability(1)]);
    expect(wizard.mana).toBe(wizard.kit.maxMana - 30 + wizard.kit.manaPerRound);
    for (const rounds of [2, 1]) {
      expect(choose(fight, wizard, ability(1), loadedDice())).toMatchObject({ reason: 'cooldown', rounds });
      play(fight, [defend]);
    }
    expect(damageTo(play(fight, [ability(1)]), 1)).toEqual([1]);
  });

  it('spends a potion, which never heals past the maximum', () => {
    const fight = versus([hero('wizard', { health: 190, items: ['health-potion'] })], [dummy()]);
    const drink = { kind: 'item', item: 'health-potion', target: 0 };
    expect(ofKind(play(fight, [drink]), 'healed')).toMatchObject([{ amount: 10, left: 200 }]);
    expect(choose(fight, fight.fighters[0], drink, loadedDice())).toEqual({ reason: 'no-item' });
  });
});

describe('running out of time', () => {
  it.each([
    [10, 'attack'],
    [100, 'defend'],
  ])('answers an intent of %i with a default %s', (strength, move) => {
    const events = expire(versus([hero()], [dummy({ strength })]), loadedDice());
    expect(ofKind(events, 'defaulted')).toEqual([{ kind: 'defaulted', actor: 0 }]);
    expect(ofKind(events, 'acted').find(({ actor }) => actor === 0).move).toBe(move);
  });

  it('stops waiting for an absent player until they pick again', () => {
    const fight = versus([hero(), hero()], [dummy()]);
    for (let round = 0; round < 2; round++) {
      choose(fight, fight.fighters[0], defend, loadedDice());
      expire(fight, loadedDice());
    }
    choose(fight, fight.fighters[0], defend, loadedDice());
    expect(fight.round).toBe(4);
    choose(fight, fight.fighters[1], defend, loadedDice());
    choose(fight, fight.fighters[0], defend, loadedDice());
    expect(awaited(fight)).toHaveLength(2);
  });

  it.each([
    ['monsters', () => versus([hero()], [dummy()])],
    ['duel', () => duel(hero(), hero())],
  ])('abandons a %s in which everyone is silent', (_, start) => {
    const fight = start();
    expire(fight, loadedDice());
    expire(fight, loadedDice());
    expect(fight.outcome).toEqual({ kind: 'abandoned' });
  });

  it('makes a silent duellist forfeit', () => {
    const fight = duel(hero(), hero());
    for (let round = 0; round < 2; round++) {
      choose(fight, fight.fighters[1], defend, loadedDice());
      expire(fight, loadedDice());
    }
    expect(fight.outcome).toEqual({ kind: 'won', side: 1 });
  });
});

describe('ending', () => {
  it('turns a monster whose target flees on someone else, who picks afresh', () => {
    const fight = versus([hero(), hero()], [dummy()]);
    fight.fighters[2].move = attack(0);
    choose(fight, fight.fighters[1], attack(2), loadedDice());
    expect(withdraw(fight, 0, loadedDice()).at(-1)).toEqual({ kind: 'turned', actor: 2, target: 1 });
    expect([fight.round, fight.fighters[1].move, fight.fighters[2].move]).toEqual([1, null, attack(1)]);
  });

  it('plays on for a fallen player when only a silent one stands', () => {
    const fight = versus([hero(), hero('wizard', { health: 0 })], [dummy({ health: 1 })]);
    fight.fighters[0].missedTurns = 5;
    expire(fight, loadedDice());
    expect(fight.outcome).toEqual({ kind: 'won', side: 0 });
  });

  it('resolves the round when the only player awaited flees, and loses the fight when the last does', () => {
    const fight = versus([hero(), hero()], [dummy()]);
    fight.fighters[2].move = attack(1);
    choose(fight, fight.fighters[1], attack(2), loadedDice());
    expect(damageTo(withdraw(fight, 0, loadedDice()), 1)).toEqual([10]);
    withdraw(fight, 1, loadedDice());
    expect(fight.outcome).toEqual({ kind: 'won', side: 1 });
  });

  it('is a draw when both fall at the end of a round', () => {
    const fight = duel(hero('wizard', { health: 3 }), hero('wizard', { health: 4 }));
    for (const fighter of fight.fighters) give(fighter, 'burning', { amount: 5 });
    play(fight, [defend, defend]);
    expect(fight.outcome).toEqual({ kind: 'draw' });
  });

  it.each([
    [3, 4, { kind: 'won', side: 1 }],
    [4, 3, { kind: 'won', side: 0 }],
    [4, 4, { kind: 'draw' }],
  ])('lets pressure on duellists at %i and %i health end in %j', (first, second, outcome) => {
    const fight = duel(hero('wizard', { health: first }), hero('wizard', { health: second }));
    fight.round = PRESSURE.duel.from;
    play(fight, [defend, defend]);
    expect(fight.outcome).toEqual(outcome);
  });

  it('puts no pressure on a hero whose last enemy has just burned down', () => {
    const fight = versus([hero('wizard', { health: 1 })], [dummy({ health: 1 })]);
    fight.round = PRESSURE.monsters.from;
    give(fight.fighters[1], 'burning');
    play(fight, [defend], { d20s: [1] });
    expect(fight.outcome).toEqual({ kind: 'won', side: 0 });
  });

  it('ends a duel of full heals by round 30', () => {
    const healer = caster([{ kind: 'heal', healthPercent: 100 }], { target: 'self' });
    const fight = duel(healer, healer);
    while (!fight.outcome && fight.round < 100) {
      const { round } = fight;
      expect(damageTo(play(fight, [ability(0), ability(1)]), 0).length).toBe(round < PRESSURE.duel.from ? 0 : 1);
    }
    expect(fight.round).toBeLessThanOrEqual(30);
  });
});
