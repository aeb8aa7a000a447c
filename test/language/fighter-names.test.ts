import { expect, test } from 'vitest';
import { foeNames, toldApart } from '../../src/language/names.js';

const someone = (name, className) => ({ name, className, classId: className?.toLowerCase() });

test('namesakes are told apart by class, or else by number', () => {
  const party = [someone('Sam', 'Mage'), someone('sam', 'Knight'), someone('Ann', 'Mage'), someone('Sam', 'Mage')];
  expect(toldApart(party)).toEqual(['Sam (1)', 'sam (Knight)', 'Ann', 'Sam (3)']);
  expect(toldApart([someone('Sam'), someone('Sam')])).toEqual(['Sam (1)', 'Sam (2)']);
});

test('a monster keeps its name when another like it arrives', () => {
  const goblin = (epithet) => ({ monsterId: 'goblin', name: 'Goblin', epithet });
  expect(foeNames(['Sneaky', 'Grubby', 'Sneaky'].map(goblin))).toEqual([
    'Sneaky Goblin',
    'Grubby Goblin',
    'Sneaky Goblin 2',
  ]);
});
