import { expect, test } from 'vitest';
import { upgradeState } from '../../src/game/matches/upgrade/index.js';
import { upgradeStep } from '../../src/game/matches/upgrade/step.js';
import { fighterNames } from '../../src/language/names.js';
import { fightOf } from '../support/boards.js';

test('a monster of format 1 reads as it did, with its epithet apart', () => {
  const fight = { ...fightOf([['mage', 'Ann']], ['dire-wolf', 'dire-wolf']), mode: 'hunt' };
  const names = ['Ann', 'Gaunt Dire Wolf', 'Gaunt Dire Wolf 2'];
  for (const { kit, index } of fight.fighters) Object.assign(kit, { name: names[index], epithet: undefined });
  const upgraded = upgradeState('fight', 1, { fight, rewards: [] }).fight;
  expect([upgraded.mode, fighterNames(upgraded)]).toEqual(['monsters', names]);
  expect(upgraded.fighters[2].kit).toMatchObject({ name: 'Dire Wolf', epithet: 'Gaunt' });
});

test.each([
  [{ kind: 'fight', monsterId: null }, 'whatever is out there', null],
  [{ kind: 'fight', monsterId: 'lich' }, '💀 The Lich', { id: 'lich', name: 'The Lich', emoji: '💀' }],
  [
    { kind: 'quest', dungeonId: 'a' },
    '🕳️ A, B, for levels 1 to 6',
    { id: 'a', name: 'A, B', emoji: '🕳️', levels: [1, 6] },
  ],
])('a lobby of format 1 keeps its destination: %j', (plan, destination, expected) => {
  const lobby = upgradeState('lobby', 1, { plan, destination, members: [{ className: 'Mage' }] });
  expect([lobby.destination, lobby.members[0].classId]).toEqual([expected, 'mage']);
});

test('an old step gets ids, and a new one is left alone', () => {
  const events = [{ kind: 'damaged', cause: { kind: 'lingering', name: 'Burning' } }];
  const step = upgradeStep({ events, fight: { foes: ['Goblin'] } });
  expect([step.events[0].cause.id, step.fight.foes]).toEqual(['burning', [{ monsterId: 'goblin', name: 'Goblin' }]]);
  expect(upgradeStep(step)).toEqual(step);
});
