import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/content/load.js';
import { bounty } from '../../src/content/schema/growth.js';
import { arenaCatalog } from '../../src/engine/arena/figures.js';
import { heroKit } from '../../src/engine/character/hero.js';
import { forksOf } from '../../src/engine/character/upgrades.js';
import { endOfWeekMs, weekNumberOf } from '../../src/engine/days.js';
import { reforged, reforgeOdds } from '../../src/engine/forge/reforge.js';
import { bountiesOf, withProgress } from '../../src/engine/goals/bounties.js';
import { paidWorth } from '../../src/engine/matches/fight-match.js';
import { quickDice, typicalBuild } from '../../src/engine/policies/index.js';

const catalog = loadCatalog();

test.each(catalog.classes.map(({ id }) => id))(
  'the %s has two forms of another ability at 20, 25 and 30',
  (classId) => {
    const forks = forksOf(catalog, { classId, level: 30 });
    expect(forks.map(({ level, options }) => [level, options.length])).toEqual([20, 25, 30].map((level) => [level, 2]));
    expect(new Set(forks.flatMap(({ options }) => options.map(({ ability }) => ability))).size).toBe(3);
  },
);

test('the arena takes no upgrade or forged perk, and a perk needs gear to sit on', () => {
  const plain = typicalBuild(catalog, 'warrior', 30);
  const grown = { ...plain, upgrades: ['open-vein'], forged: { ranks: { honed: 2 }, worn: { weapon: 'honed' } } };
  expect(heroKit(catalog, grown).perks).toEqual([{ id: 'honed', name: 'Honed', dealtPercent: 104 }]);
  expect(heroKit(catalog, { ...grown, weaponId: null }).perks).toEqual([]);
  expect(heroKit(arenaCatalog(catalog), grown)).toEqual(heroKit(arenaCatalog(catalog), plain));
});

test.each(['weapon', 'armor'])('every face of the die gives a %s the odds shown, until nothing is left', (gear) => {
  const dice = quickDice(1);
  let forged = {};
  for (let turn = 0; turn < 30; turn++) {
    const { outcomes, outOf } = reforgeOdds(catalog, forged, gear);
    const faces = Array.from({ length: outOf }, (_, face) => {
      const loaded = { count: 0, roll: (sides) => (sides === outOf ? face + 1 : Number.NaN) };
      return reforged(catalog, forged, gear, loaded).rolled.perk;
    });
    for (const { perk } of outcomes) expect(faces.filter((one) => one === perk)).toHaveLength(perk.weight);
    forged = reforged(catalog, forged, gear, dice).forged;
  }
  expect(reforgeOdds(catalog, forged, gear).outcomes).toEqual([]);
});

test('a week turns at midnight before Monday, in UTC', () => {
  const monday = Date.UTC(2027, 0, 4);
  expect(endOfWeekMs(weekNumberOf(monday - 1))).toBe(monday);
  expect(weekNumberOf(monday)).toBe(weekNumberOf(monday - 1) + 1);
});

test('each week’s bounties lead to three parts of the game, and all come up within two months', () => {
  const weeks = Array.from({ length: 9 }, (_, week) => bountiesOf(catalog.bounties, 2970 + week));
  for (const three of weeks) expect(new Set(three.map(({ part }) => part)).size).toBe(3);
  expect(new Set(weeks.flat()).size).toBe(catalog.bounties.length);
});

test('a bounty is finished either way, and a change of content never pays a fourth', () => {
  const daily = catalog.bounties.find(({ part }) => part === 'daily');
  const after = (book) => withProgress([daily], 1, book, { 'quests-won': 4 }, { gold: 5, scrap: 1 }).book.owed.gold;
  expect(after({})).toBe(5);
  expect(after({ week: 1, done: ['a', 'b', 'c'] })).toBe(0);
});

test.each([
  ['quests-won', true],
  ['sorties', false],
  ['dailies-played', false],
  ['duels-won', false],
  ['duels-played', false],
])('a bounty may ask for %s and nothing else: %s', (deed, isAllowed) => {
  expect(bounty.safeParse({ id: 'x', name: 'x', description: 'x', part: 'duel', deed }).success).toBe(isAllowed);
});

test.each([
  [null, 2, 100],
  ['goblin', 2, 54],
  ['goblin', 5, 100],
])('a victory over %s in %i rounds is paid %i', (monsterId, round, worth) => {
  const fighters = [{ kit: { kind: 'hero' } }, { kit: { kind: 'monster', worth: 100 }, health: 0 }];
  expect(paidWorth({ fight: { round, fighters }, monsterId, isLesson: false, isHomemade: false })).toBe(worth);
});
