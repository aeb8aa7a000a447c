import { describe, expect, it } from 'vitest';
import { choose } from '../../../src/engine/combat/fight.js';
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
  statusIds,
  versus,
} from './arena.js';

const inflicting = (status, more = {}) => caster([{ kind: 'status', status, rounds: 2, ...more }]);

describe('statuses', () => {
  it('lingers for its rounds, counting the one in which it lands', () => {
    const fight = versus([inflicting('burning', { percent: 25 })], [dummy()]);
    expect([ability(1), defend, defend].map((move) => damageTo(play(fight, [move]), 1))).toEqual([[5], [5], []]);
  });

  it.each([
    ['poisoned', 8],
    ['burning', 4],
  ])('%s for 4, landing twice, deals %i a round', (status, dealt) => {
    const fight = versus([inflicting(status, { flat: 4 })], [dummy()]);
    play(fight, [ability(1)]);
    expect(damageTo(play(fight, [ability(1)]), 1)).toEqual([dealt]);
  });

  it.each([
    [30, ['chilled']],
    [31, []],
  ])('a chance of 30 with a roll of %i leaves %j', (other, held) => {
    const fight = versus([inflicting('chilled', { chancePercent: 30 })], [dummy()]);
    play(fight, [ability(1)], { other });
    expect(statusIds(fight.fighters[1])).toEqual(held);
  });

  it('takes one turn with a stun, which cannot be chained', () => {
    const fight = versus([inflicting('stunned')], [dummy()]);
    expect(ofKind(play(fight, [ability(1)]), 'hindered')).toMatchObject([{ actor: 1, by: 'stun' }]);
    const second = play(fight, [ability(1)]);
    expect(ofKind(second, 'resisted')).toHaveLength(1);
    expect(actors(second)).toEqual([0, 1]);
  });

  it('leaves a stunned hero only Defend, and a silenced one no ability', () => {
    const fight = duel(inflicting('chilled'), inflicting('chilled'));
    const [stunned, silenced] = fight.fighters;
    give(stunned, 'stunned');
    give(silenced, 'silenced');
    expect(choose(fight, stunned, attack(1), loadedDice())).toEqual({ reason: 'stunned' });
    expect(choose(fight, silenced, ability(0), loadedDice())).toEqual({ reason: 'silenced' });
    expect(actors(play(fight, [defend, attack(0)]))).toEqual([0, 1]);
    expect(statusIds(stunned)).not.toContain('stunned');
  });

  it('fizzles a spell, at no cost, when its mana is drained first', () => {
    const fight = duel(
      caster([{ kind: 'mana', amount: -999 }]),
      caster([{ kind: 'damage', flat: 9 }], { mana: 10, cooldown: 3 }),
    );
    expect(ofKind(play(fight, [ability(1), ability(0)]), 'hindered')).toMatchObject([{ actor: 1, by: 'mana' }]);
    expect(fight.fighters[1].cooldowns).toEqual([]);
  });

  it('rewards Defend: less damage, no affliction, and a stronger next attack', () => {
    const effects = [
      { kind: 'damage', flat: 100 },
      { kind: 'status', status: 'burning', rounds: 3, flat: 5 },
    ];
    // Two heroes under the rules for monsters, where a guard softens a blow and does not parry it.
    const fight = versus([hero()], [caster(effects)]);
    const taken = damageTo(play(fight, [defend, ability(0)]), 0);
    expect(taken).toHaveLength(1);
    expect(taken[0]).toBeLessThan(70);
    expect(damageTo(play(fight, [attack(1), attack(0)]), 1)[0]).toBeGreaterThan(20);
    expect(damageTo(play(fight, [attack(1), attack(0)]), 1)).toEqual([20]);
  });

  it('soaks damage with a shield until it breaks, though a hit always deals 1', () => {
    const fight = versus([hero()], [dummy()]);
    give(fight.fighters[0], 'shielded', { amount: 12 });
    expect([1, 2, 3].flatMap(() => damageTo(play(fight, [attack(1)]), 0))).toEqual([1, 7, 10]);
  });

  it.each([
    ['blinded', 0],
    ['evasive', 1],
  ])('%s turns a middling roll into a miss', (status, bearer) => {
    const fight = versus([hero()], [dummy()]);
    give(fight.fighters[bearer], status);
    expect(damageTo(play(fight, [attack(1)], { d20s: [6] }), 1)).toEqual([]);
  });

  it('slows and weakens with a chill', () => {
    const fight = versus([hero()], [dummy()]);
    give(fight.fighters[0], 'chilled');
    const events = play(fight, [attack(1)]);
    expect(actors(events)).toEqual([1, 0]);
    expect(damageTo(events, 1)[0]).toBeLessThan(20);
  });

  it('heals each round, and less under a curse', () => {
    const fight = duel(hero('wizard', { health: 50 }), hero('wizard', { health: 50 }));
    for (const fighter of fight.fighters) give(fighter, 'regenerating', { amount: 10 });
    give(fight.fighters[1], 'cursed');
    const [plain, cursed] = ofKind(play(fight, [defend, defend]), 'healed');
    expect(plain.amount).toBe(10);
    expect(cursed.amount).toBeLessThan(10);
  });

  it.each([
    ['cleanse', ['inspired']],
    ['dispel', ['chilled']],
  ])('%s leaves %j', (kind, left) => {
    const fight = versus([caster([{ kind }])], [dummy()]);
    for (const id of ['inspired', 'chilled']) give(fight.fighters[1], id);
    play(fight, [ability(1)]);
    expect(statusIds(fight.fighters[1])).toEqual(left);
  });

  it('does not let thorns answer thorns', () => {
    const fight = versus([hero()], [hero()]);
    for (const fighter of fight.fighters) give(fighter, 'bristling');
    expect(ofKind(play(fight, [attack(1), defend]), 'damaged').map(({ target }) => target)).toEqual([1, 0]);
  });
});

describe('protecting allies', () => {
  it.each([
    ['taunting', 1],
    ['hidden', 0],
    ['covered', 0],
  ])('%s moves a blow from the first hero to the second', (status, bearer) => {
    const fight = versus([hero(), hero()], [dummy()]);
    expect(fight.fighters[2].move).toEqual(attack(0));
    give(fight.fighters[bearer], status, { source: 1 });
    const events = play(fight, [defend, attack(2)]);
    expect([damageTo(events, 0), damageTo(events, 1)]).toEqual([[], [10]]);
  });

  it('ends cover when the protector is down', () => {
    const fight = versus([hero(), hero('wizard', { health: 0 })], [dummy()]);
    give(fight.fighters[0], 'covered', { source: 1 });
    expect(damageTo(play(fight, [attack(2)]), 0)).toEqual([10]);
  });
});

describe('blows', () => {
  it('lets one class set up a combination for another, which spends it', () => {
    const party = [hero('mage', { abilities: ['ice'] }), hero('warrior', { abilities: ['skull-crack'] })];
    const fight = versus(party, [dummy()]);
    const events = play(fight, [ability(2), ability(2)]);
    expect(ofKind(events, 'damaged').map(({ isCombo }) => isCombo)).toEqual([false, true]);
    expect(statusIds(fight.fighters[2])).not.toContain('chilled');
  });

  it.each([
    [100, 10],
    [99, 20],
  ])('a finisher for under half of 200 health, at %i, deals %i', (health, dealt) => {
    const finisher = caster([{ kind: 'damage', flat: 10, combo: { belowPercent: 50, bonusPercent: 100 } }]);
    expect(damageTo(play(versus([finisher], [{ ...dummy(), health }]), [ability(1)]), 1)).toEqual([dealt]);
  });

  it('pierces armor and drains health', () => {
    const leech = caster([{ kind: 'damage', flat: 30, pierces: true, drainPercent: 50 }], {}, { health: 100 });
    const events = play(versus([leech], [dummy({ armor: 25 })]), [ability(1)]);
    expect(damageTo(events, 1)).toEqual([30]);
    expect(ofKind(events, 'healed')).toMatchObject([{ target: 0, amount: 15 }]);
  });

  it('rolls for each target of an attack on all', () => {
    const sweeper = caster([{ kind: 'damage', flat: 10 }], { target: 'enemies' });
    const events = play(versus([sweeper], [dummy(), dummy(), dummy()]), [ability(0)], { d20s: [1, 10, 20] });
    expect([1, 2, 3].map((index) => damageTo(events, index))).toEqual([[], [10], [15]]);
  });

  it('sets off a weapon’s perk on a hit and not on a miss', () => {
    const perks = [{ name: 'Sting', onHit: [{ kind: 'damage', flat: 3 }] }];
    const fight = versus([hero('wizard', { kit: { perks } })], [dummy()]);
    expect(damageTo(play(fight, [attack(1)], { d20s: [1] }), 1)).toEqual([]);
    expect(damageTo(play(fight, [attack(1)]), 1)).toEqual([20, 3]);
  });
});
