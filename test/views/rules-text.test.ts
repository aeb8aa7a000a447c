import { expect, test } from 'vitest';
import { requireById } from '../../src/engine/catalog.js';
import { describeAction, describeModifiers } from '../../src/views/describe.js';
import { choicesFor } from '../../src/views/fight/choices.js';
import { narrate } from '../../src/views/fight/narration.js';
import { boardOf, catalog, fightOf } from '../support/boards.js';
import { plainText } from '../support/reply.js';

const textOf = (fight) =>
  plainText(
    boardOf(fight)
      .embeds[0].fields.map(({ name, value }) => `${name}\n${value}`)
      .join('\n'),
  );

test.each([
  ['powder-keg', 'Deals 170 physical damage to every enemy. Costs 5% of max health'],
  ['banana-peel', 'Inflicts Stunned. Inflicts Exposed for 3 rounds. Goes first'],
  ['widows-bargain', 'Deals 18% more damage. Each round: Costs 2% of max health'],
  ['mirror-mail', 'When hit: Leaves the attacker Blinded for 2 rounds, 20% of the time'],
])('%s says whom each effect is on', (id, words) => {
  const { use, perk } = requireById(catalog.items, id);
  expect(use ? describeAction(use, catalog) : describeModifiers(perk, catalog)).toBe(words);
});

test('a menu holds the whole rule of every ability, to its last sentence', () => {
  for (const ability of catalog.abilities) {
    const fight = fightOf([[ability.class, 'Zephyrine', [ability.id]]], ['drowned-corsair'], 30);
    const [hero] = fight.fighters;
    const [{ label, description }] = choicesFor(fight, hero);
    const [, ...rules] = describeAction(hero.kit.slots[0], {
      statuses: catalog.statuses,
      attack: hero.kit.attack,
    }).split('. ');
    expect([label.length <= 100, description.length <= 100, description.includes('has the rest')], label).toEqual([
      true,
      true,
      false,
    ]);
    for (const rule of rules) expect(`${label} ${description}`).toContain(rule);
  }
});

test('a rule about a status that cannot come up in the fight is left unsaid', () => {
  const smite = requireById(catalog.abilities, 'smite');
  expect(describeAction(smite, { statuses: [], attack: 20 })).toBe('Deals 29 magical damage');
});

test('every ordinary hit is told alike, whatever the die', () => {
  const fight = fightOf([['warrior', 'Ann']], ['goblin']);
  const told = (d20) => {
    const events = [
      { kind: 'acted', actor: 0, move: 'attack', id: 'attack', name: '' },
      { kind: 'rolled', actor: 0, target: 1, d20, result: 'hit', rollNumber: 1 },
    ];
    return narrate(fight, events, 500).replace(/🎲\d+/, '');
  };
  expect(told(16)).toBe(told(2));
});

test('an intent names whoever will take the blow, and a shield lifts the warning', () => {
  const fight = fightOf(
    [
      ['wizard', 'Ann'],
      ['knight', 'Kay'],
    ],
    ['goblin'],
  );
  const [ann, kay, goblin] = fight.fighters;
  goblin.move = { kind: 'attack', target: 0 };
  ann.statuses = [{ id: 'covered', rounds: 1, amount: 0, source: 1 }];
  kay.health = 1;
  expect(textOf(fight)).toMatch(/Intends Attack on Kay.*May fall/s);
  kay.statuses = [{ id: 'shielded', rounds: 1, amount: 99, source: 1 }];
  expect(textOf(fight)).not.toContain('May fall');
});

test('a silenced monster is not said to intend what it cannot do', () => {
  const fight = fightOf([['wizard', 'Ann']], ['dragon']);
  const statuses = [{ id: 'silenced', rounds: 1, amount: 0, source: 0 }];
  Object.assign(fight.fighters[1], { statuses, move: { kind: 'ability', slot: 0, target: 0 } });
  expect(textOf(fight)).toContain('➜ Silenced: will lose this turn');
});
