import { expect, test } from 'vitest';
import { help } from '../../commands/help.js';
import { languageFor } from '../../src/content/languages/installed.js';
import { inLanguage } from '../../src/language/say.js';
import { addPseudoLanguage } from '../support/pseudo.js';
import { useTable } from '../support/table.js';

const table = useTable();
const pseudo = addPseudoLanguage();
const lookUp = (topic) => table.newcomer().run(help, { topic });

test('leads from its sections to a page, and needs no character', async () => {
  const ann = table.newcomer({ request: { links: { support: 'https://example.invalid/help' } } });
  const front = await ann.run(help);
  expect([front.isPrivate, front.buttons.at(-1).label]).toEqual([true, 'Report a problem']);
  const page = await ann.pick(await ann.press(front, 'Classes'), 'Mage');
  expect(page.plain).toMatch(/Its basic attack is magical: Intelligence × 2.*Fireball · level 1/s);
  const items = await ann.press(await ann.press(page, 'Help'), 'Items');
  expect((await ann.press(items, /^Next/)).plain).not.toBe(items.plain);
});

test.each([
  ['flee', 'Fleeing and leaving'],
  ['How do I run away?', 'Fleeing and leaving'],
  ['level up', 'Levels, traits and titles'],
  ['XP', 'Levels, traits and titles'],
  ['how to play', 'Getting started'],
  ['delete character', 'Getting started'],
  ['what happens if I die', 'Health, healing and falling'],
  ['hp', 'Health, healing and falling'],
  ['mana', 'Abilities and mana'],
  ['money', 'Items and gold'],
  ['potion', 'Items and gold'],
  ['crit', 'Rounds, intents and initiative'],
  ['friends', 'Parties'],
  ['pvp', 'Duels, ratings and wagers'],
  ['defend', 'Defending'],
  ['/defend', '/defend'],
  ['shop', '/shop'],
  ['mage', 'Mage'],
  ['fireb', 'Fireball'],
  ['burning', 'Burning'],
  ['health potion', 'Health Potion'],
])('answers %j with %s', async (typed, title) => {
  expect((await lookUp(typed)).embeds[0].title.replace(/^[^\w/]+/, '')).toBe(title);
});

test.each([
  ['BURN', /Burning.*Loses health each round.*Fireball \(Mage\)/s],
  ['vanish', /Assassin, from level 1.*Every hit is critical/s],
  ['knight', /Attack Power.*Block/s],
  ['health potion', /Use: Heals .*\d+/],
  ['/fight', /party.*lobby/],
  ['initiative', /stances first/],
])('explains %s', async (topic, expected) => {
  expect((await lookUp(topic)).plain).toMatch(expected);
});

test('reaches every item through its pages', async () => {
  const ann = table.newcomer();
  let page = await ann.press(await ann.run(help), 'Items');
  const seen = page.menus[0].options.map(({ label }) => label);
  while (page.buttons.some(({ label, disabled }) => label.startsWith('Next') && !disabled)) {
    page = await ann.press(page, 'Next');
    seen.push(...page.menus[0].options.map(({ label }) => label));
  }
  expect(seen).toEqual(table.game.catalog.items.map(({ name }) => name));
});

test('says when nothing matches, with the text as typed', async () => {
  expect((await lookUp('**xyzzy**')).plain).toContain('Nothing mentions “**xyzzy**”');
});

test('suggests topics, whose values open them', async () => {
  const [first] = await table.newcomer().suggest(help, 'topic', 'flee');
  expect(first).toEqual({ name: 'Fleeing and leaving · Rules', value: 'rules.flee' });
  expect((await lookUp(first.value)).plain).toContain('Press Flee');
});

test("is written in each reader's language, and finds an entry by either name", async () => {
  const inPseudo = (topic) => inLanguage(languageFor(pseudo), () => lookUp(topic));
  const english = await lookUp('/rest');
  expect((await inPseudo('/rest')).plain).not.toContain('Heal the damage');
  expect(english.plain).toContain('Heal the damage');
  expect((await lookUp('/rest')).plain).toBe(english.plain);
  const { title } = (await inPseudo('Fireball')).embeds[0];
  expect(title).toBe((await inPseudo('abilities.fire')).embeds[0].title);
  expect(title).not.toContain('Fireball');
  expect((await inPseudo(title)).embeds[0].title).toBe(title);
});
