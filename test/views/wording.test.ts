import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/content/load.js';
import { starterSlots } from '../../src/engine/character/class.js';
import { heroEntrant } from '../../src/engine/character/hero.js';
import { publicView, startFight } from '../../src/engine/combat/fight.js';
import { SeededDice } from '../../src/engine/dice.js';
import { spawnMonster } from '../../src/engine/monsters/monster.js';
import { welcomeScreen } from '../../src/views/character/welcome.js';
import { fightBoard } from '../../src/views/fight/board.js';
import { narrate } from '../../src/views/fight/narration.js';
import { helpTopics, searchTopics } from '../../src/views/help/topics.js';
import { sentences } from '../../src/views/notices.js';
import { usages } from '../support/crawl.js';
import { plainText } from '../support/reply.js';

const catalog = loadCatalog();
const named = (entries, wanted) => entries.find(({ id }) => id === wanted);

function fightWith(...foes) {
  const dice = new SeededDice('wording');
  const slots = starterSlots(named(catalog.classes, 'warrior'), false);
  const build = { id: 1, name: 'Arthur', classId: 'warrior', level: 1, custom: null, weaponId: null, armorId: null };
  const stacks = [{ item: named(catalog.items, 'health-potion'), count: 1 }];
  const hero = heroEntrant(catalog, { ...build, slots }, { side: 0, seat: 0 }, { stacks });
  const monsters = foes.map(([id, epithet]) => ({
    kit: { ...spawnMonster(catalog, named(catalog.monsters, id), { level: 1 }, dice), epithet },
    side: 1,
  }));
  return { ...startFight('monsters', [hero, ...monsters], catalog.statuses, dice), statuses: catalog.statuses };
}

function boardText(fight) {
  const match = { id: 1, turn: 0, deadlineMs: null, seedHash: 'f', seed: null };
  const [{ description, fields }] = fightBoard(match, publicView(fight), {
    title: 'Fight',
    opening: () => '',
    extras: [],
  }).embeds;
  return plainText([...fields.map(({ value }) => value), description].join('\n'));
}

const BLOW = [
  { kind: 'acted', actor: 0, move: 'attack', id: 'attack', name: '' },
  { kind: 'rolled', target: 1, d20: 12, result: 'hit', rollNumber: 1 },
  { kind: 'damaged', target: 1, amount: 25, left: 75, cause: { kind: 'action' } },
  { kind: 'afflicted', target: 1, status: 'burning' },
  { kind: 'afflicted', target: 1, status: 'exposed' },
];

test('narration drops an epithet, and puts what follows a blow in one sentence', () => {
  expect(plainText(narrate(fightWith(['dragon', 'Smoke-Wreathed']), BLOW, 500))).toMatch(
    /Arthur attacked Dragon!\n↳ 🎲12 .* Dragon took 25 damage! Dragon has 75 health and is 🔥 Burning and 🎯 Exposed\.$/,
  );
});

test('narration keeps an epithet that tells two monsters apart', () => {
  const fight = fightWith(['goblin', 'Sneaky'], ['goblin-king']);
  expect(narrate(fight, BLOW, 500)).toContain('attacked Sneaky Goblin!');
});

test('the board spells out a status, and warns of a felling blow and of the potion that could prevent it', () => {
  const fight = fightWith(['goblin']);
  expect(boardText(fight)).not.toMatch(/Enough to fell|Low on health/);
  Object.assign(fight.fighters[0], { health: 1, statuses: [{ id: 'burning', rounds: 2, amount: 3, source: 1 }] });
  expect(boardText(fight)).toMatch(/Burning \(3\) for 2 rounds.*Enough to fell you.*Your Health Potion/s);
});

test('a newcomer is offered the simplest class first', () => {
  const labels = welcomeScreen(catalog, '1', null).components.flatMap((row) => row.components.map((it) => it.label));
  expect(labels).toEqual(['Warrior', 'Archer', 'Knight', 'Assassin', 'Wizard', 'Mage']);
});

test('help finds "mage" where it is a word, and not inside "damage"', () => {
  const found = searchTopics(helpTopics(catalog, []), 'mage').map(({ name }) => name);
  expect(found).toContain('Fireball');
  expect(found).not.toContain('Rend');
});

test('a sentence sets the whole of any command as code, and no word after it', () => {
  expect(usages.map(({ call }) => sentences(`Use ${call} now.`))).toEqual(
    usages.map(({ call }) => `Use \`${call}\` now.`),
  );
});
