import { describe, expect, it } from 'vitest';
import { choose, expire } from '../../../src/engine/combat/fight.js';
import {
  ability,
  attack,
  caster,
  damageTo,
  defend,
  duel,
  dummy,
  hero,
  loadedDice,
  ofKind,
  play,
  versus,
} from './arena.js';

const feint = (target) => ({ kind: 'feint', target });
const MOVES = { attack, guard: () => defend, feint };
const healthOf = ({ fighters }) => fighters.map(({ health }) => health);

describe('the guess', () => {
  it.each([
    ['attack', 'feint', [200, 180]],
    ['feint', 'guard', [200, 176]],
    ['guard', 'attack', [200, 180]],
  ])('%s beats %s from either seat', (winning, losing, health) => {
    const [first, second] = [duel(hero(), hero()), duel(hero(), hero())];
    const [revealed] = ofKind(play(first, [MOVES[winning](1), MOVES[losing](0)]), 'revealed');
    play(second, [MOVES[losing](1), MOVES[winning](0)]);
    expect(revealed).toMatchObject({ result: 'read', picks: [{ actor: 0, tactic: winning }, { actor: 1 }] });
    expect([healthOf(first), healthOf(second).reverse()]).toEqual([health, health]);
  });

  it.each([
    ['attack', 180],
    ['feint', 176],
    ['guard', 200],
  ])('%s against the same goes through for both, and shakes nobody', (tactic, health) => {
    const fight = duel(hero(), hero());
    expect(ofKind(play(fight, [MOVES[tactic](1), MOVES[tactic](0)]), 'shaken')).toEqual([]);
    expect(healthOf(fight)).toEqual([health, health]);
  });

  it('charges for a move that is beaten, and gives nothing for it', () => {
    const healer = caster(
      [{ kind: 'heal', flat: 50 }],
      { target: 'self', tactic: 'feint', mana: 30, cooldown: 2 },
      { health: 100 },
    );
    const fight = duel(healer, hero());
    fight.fighters[0].health = 60;
    play(fight, [ability(0), attack(0)]);
    const [{ health, mana, kit, cooldowns }] = fight.fighters;
    expect([health, mana, cooldowns.length]).toEqual([40, kit.maxMana - 30 + kit.manaPerRound, 1]);
  });

  it.each([
    [19, []],
    [20, [30]],
  ])('lets a beaten move that rolls %i deal %j', (d20, dealt) => {
    const events = play(duel(hero(), hero()), [attack(1), feint(0)], { d20s: [10, d20] });
    expect(damageTo(events, 0)).toEqual(dealt.map((amount) => amount * 1.2));
  });

  it.each(Object.keys(MOVES))('makes a shaken attack lose to %s, for one round', (answer) => {
    const fight = duel(hero(), hero());
    play(fight, [attack(1), feint(0)], { other: 1 });
    expect(fight.fighters[1].shaken).toBe('attack');
    const [revealed] = ofKind(play(fight, [MOVES[answer](1), attack(0)], { other: 2 }), 'revealed');
    expect(revealed).toMatchObject({ result: 'stumble', picks: [{ actor: 0 }, { actor: 1 }] });
    expect(ofKind(play(fight, [attack(1), attack(0)]), 'revealed')[0].result).toBe('even');
    expect(fight.fighters[1].shaken).toBeUndefined();
  });

  it('ends the duel on a riposte that fells', () => {
    const fight = duel(hero(), hero('wizard', { health: 5 }));
    play(fight, [defend, attack(0)]);
    expect(fight.outcome).toEqual({ kind: 'won', side: 0 });
  });

  it('notes each pick, but not one that the clock made', () => {
    const fight = duel(hero(), hero());
    choose(fight, fight.fighters[0], feint(1), loadedDice());
    expire(fight, loadedDice());
    expect(fight.fighters.map(({ tactics }) => tactics)).toEqual([['feint'], [null]]);
  });

  it('has no feint against monsters', () => {
    const fight = versus([hero()], [dummy()]);
    expect(choose(fight, fight.fighters[0], feint(1), loadedDice())).toEqual({ reason: 'target' });
  });
});
