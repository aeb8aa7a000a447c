import { describe, expect, test } from 'vitest';
import { attack } from '../../commands/attack.js';
import { bestiary } from '../../commands/bestiary.js';
import { create } from '../../commands/create.js';
import { defend } from '../../commands/defend.js';
import { fight } from '../../commands/fight.js';
import { rest } from '../../commands/rest.js';
import { setability } from '../../commands/setability.js';
import { status } from '../../commands/status.js';
import { useability } from '../../commands/useability.js';
import { useTable } from '../support/table.js';

const table = useTable();

async function playOut(script) {
  const player = table.newcomer();
  for (const [command, options, line] of script) {
    const answer = await player.run(command, options);
    expect(answer.refusal).toBeNull();
    if (line) expect(answer.embeds[0].description).toContain(line);
  }
}

describe('the worked examples', () => {
  test('Thorin', () =>
    playOut([
      [create, { class: 'warrior', name: 'Thorin', health: 100, offense: 15, defense: 8 }],
      [status, {}, 'Thorin: 100/100 HP'],
      [attack, {}, 'Thorin attacks for 15 damage'],
      [defend, { amount: 20 }, 'Thorin takes 12 damage'],
      [status, {}, 'Thorin: 88/100 HP'],
      [defend, { amount: 100 }, 'Thorin takes 92 damage'],
      [status, {}, 'Thorin: 0/100 HP'],
      [rest, {}, 'Thorin: 100/100 HP'],
    ]));

  test('Gandalf', () =>
    playOut([
      [create, { class: 'mage', name: 'Gandalf', health: 80, offense: 25, defense: 10 }],
      [attack, {}, 'Gandalf attacks for 50 damage'],
      [useability, {}, 'No ability set'],
      [setability, { type: 'fire', power: 30 }],
      [useability, {}, 'Casts fireball for 30 damage'],
      [setability, { type: 'ice', power: 25 }],
      [useability, {}, 'Casts ice shard for 25 damage'],
      [defend, { amount: 40 }, 'Gandalf takes 35 damage'],
      [setability, { type: 'strike', power: 3, slot: 2 }],
      [useability, { ability: '2' }, 'Performs power strike at 3x damage'],
      [setability, { type: 'fire', power: 9999 }],
      [useability, { ability: 'fireball' }, 'Casts fireball for 9999 damage'],
      [setability, { type: 'none' }],
      [useability, {}, 'No ability set'],
    ]));

  test('Legolas', () =>
    playOut([
      [create, { class: 'archer', name: 'Legolas', health: 90, offense: 18, defense: 15 }],
      [attack, {}, 'Legolas attacks for 23 damage'],
      [defend, { amount: 24 }, 'Legolas takes 18 damage'],
      [status, {}, 'Legolas: 72/90 HP'],
    ]));
});

test.each([
  ['archer', 10, 24, 24],
  ['archer', 11, 7, 6],
  ['mage', 5, 10, 8],
  ['knight', 8, 20, 12],
  ['knight', 50, 20, 1],
  ['assassin', 50, 20, 20],
  ['wizard', 50, 20, 20],
])('a %s with defense %i turns a hit of %i into %i', (classId, defense, amount, taken) =>
  playOut([
    [create, { class: classId, name: 'Pat', defense }],
    [defend, { amount }, `Pat takes ${taken} damage`],
  ]),
);

test('a weapon adds to the attack and armor takes from each hit', async () => {
  const ann = await table.hero({ class: 'knight', name: 'Ann', offense: 10, defense: 2 });
  const [weapon, armor] = ['weapon', 'armor'].map((kind) =>
    table.game.catalog.items.find((item) => item.kind === kind && item.bonus > 1 && !item.title),
  );
  await table.grant(ann, { items: [weapon.id, armor.id] });
  expect((await ann.run(attack)).plain).toContain(`Ann attacks for ${10 + weapon.bonus} damage`);
  expect((await ann.run(defend, { amount: 50 })).plain).toContain(`Ann takes ${48 - armor.bonus} damage`);
});

test('table damage stays out of matches', async () => {
  const ann = await table.hero({ health: 100, defense: 0 });
  await ann.run(defend, { amount: 60 });
  await ann.run(fight);
  expect((await table.matchOf(ann)).state.fight.fighters[0].health).toBe(100);
});

test.each([-1, 0, 2 ** 31, 2 ** 53 - 1])('a hit of %i is refused, and nothing changes', async (amount) => {
  const ann = await table.hero();
  const before = await table.characterOf(ann);
  expect((await ann.run(defend, { amount })).refusal).toBe('out-of-range');
  expect(await table.characterOf(ann)).toEqual(before);
});

test('a newcomer is offered the classes instead', async () => {
  for (const [command, options] of [[attack], [defend, { amount: 3 }], [useability], [fight], [bestiary]]) {
    const answer = await table.newcomer().run(command, options);
    expect([answer.isPrivate, answer.buttons.length, answer.plain]).toEqual([
      true,
      6,
      expect.stringContaining('Welcome'),
    ]);
  }
});
