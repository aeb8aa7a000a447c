import { expect, test } from 'vitest';
import { CREATE } from '../../src/controls/characters.js';
import { UnknownControl } from '../../src/controls/declare.js';
import { DUEL } from '../../src/controls/duels.js';
import { FIGHT, ORDER } from '../../src/controls/fights.js';

test('a control writes its arguments in the declared order, and leaves out those missing at the end', () => {
  expect(FIGHT.setout({ turn: 3, matchId: 7 })).toBe('fight:setout:7:3');
  expect([FIGHT.start(), FIGHT.start({ monsterId: 'goblin' })]).toEqual(['fight:start', 'fight:start:goblin']);
  expect(CREATE.class({ classId: 'mage', had: 0, name: 'Ada' })).toBe('create:class:mage:0::::Ada');
});

test('a control reads back what an earlier release drew', () => {
  const { order, ...aim } = FIGHT.move.read('fight:move:7:3:all:ability:2:#1');
  expect(aim).toEqual({ matchId: 7, turn: 3, who: 'all' });
  expect(ORDER.read(order)).toEqual({ kind: 'ability', which: '2', target: '#1', version: null });
});

test('a malformed number names nothing, and a malformed word or user is no control at all', () => {
  expect(FIGHT.setout.read('fight:setout:1e99')).toEqual({ matchId: -1, turn: -1 });
  expect(() => ORDER.read('dance')).toThrow(UnknownControl);
  expect(() => DUEL.shadow.read('duel:shadow:me')).toThrow(UnknownControl);
});
