import { expect, test } from 'vitest';
import { describeProblem } from '../../src/content/problems.js';
import { readPacks } from '../../src/content/read-packs.js';
import { textsOf } from '../../src/content/texts.js';
import { game, problemsOf } from './reading.js';

const asOperator = (text) => readPacks([{ name: 'more.yaml', bytes: Buffer.from(text) }], game);
const relic = (fields) => `relics: [{ name: Hot Brick, description: For the feet., ${fields} }]`;

test('an operator adds relics to the game’s sets, and twists, with texts that can be translated', () => {
  const twist = 'twists: [{ name: Drizzle, description: Indoors., rest: -5 }]';
  const { packs, problems } = asOperator(`${relic('set: the-bonfire, rest: 10')}\n${twist}`);
  expect(problems).toEqual([]);
  expect(textsOf(packs[0]).map(({ id, texts }) => [id, texts.map(({ field }) => field)])).toEqual([
    ['hot-brick', ['name', 'description']],
    ['drizzle', ['name', 'description']],
  ]);
});

test.each([
  ['set: the-bonfir', /the-bonfire/],
  ['set: tinderbox', /is not a set/],
  ['heroes: { exploits: { status: soggy, bonusPercent: 10 } }', /no status/],
  ['heroes: { onStart: [{ kind: damage, status: burning, rounds: 1 }] }', /onStart/],
])('a relic with %s is refused', (fields, expected) => {
  expect(asOperator(relic(fields)).problems.map(describeProblem)).toEqual([expect.stringMatching(expected)]);
});

test('a server’s pack cannot add one', () => {
  expect(problemsOf('more.yaml', relic('rest: 10'))).toEqual([expect.stringMatching(/only whoever runs the bot/)]);
});
