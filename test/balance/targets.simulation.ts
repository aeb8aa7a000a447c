import { describe, expect, it } from 'vitest';
import { tryLoadout } from '../../bench/balance/abilities.js';
import { playBoss } from '../../bench/balance/bosses.js';
import { firstFight } from '../../bench/balance/first-fight.js';
import { playOrdinary } from '../../bench/balance/ordinary.js';
import { missesOf, toMarkdown, within } from '../../bench/balance/section.js';
import { median, randomParty, seedOf } from '../../bench/balance/simulate.js';
import { loadCatalog } from '../../src/content/load.js';
import { alwaysAttack, RATED_LEVEL, thinking, typicalBuild } from '../../src/engine/policies/index.js';

const catalog = loadCatalog();

/** These samples are small, so a target is widened by two standard errors. `npm run balance` holds the exact ones. */
function expectRate(percent, [low, high], fights) {
  const slack = (edge) => 2 * Math.sqrt((edge * (100 - edge)) / fights);
  expect(percent).toBeGreaterThanOrEqual(low - slack(low));
  expect(percent).toBeLessThanOrEqual(high + slack(high));
}

function expectMedian(lengths, low, high) {
  expect(median(lengths)).toBeGreaterThanOrEqual(low);
  expect(median(lengths)).toBeLessThanOrEqual(high);
}

it('makes the first fight a quick win for every class, the same on every run', () => {
  const [table] = firstFight(catalog, { share: 0.06, seed: 1 });
  expect(missesOf(table)).toBe(0);
  expect(firstFight(catalog, { share: 0.06, seed: 1 })).toEqual([table]);
});

describe.each(catalog.classes)('$name', ({ id }) => {
  it.each([1, 10, 20, 30])('wins most ordinary fights at level %i', (level) => {
    const party = () => [typicalBuild(catalog, id, level)];
    const tally = playOrdinary(catalog, level, 1, { fights: 60, seed: seedOf(id, level), party, policy: thinking });
    expectRate(tally.winPercent, [80, 97], 60);
    expectMedian(tally.lengths, 3, 7);
  });

  it('has a use for each ability of its typical loadout', () => {
    const { usedPercent } = tryLoadout(catalog, typicalBuild(catalog, id, RATED_LEVEL), 20, seedOf(id));
    expect([...usedPercent.values()].filter((share) => share >= 25)).toHaveLength(3);
  });
});

describe.each(catalog.monsters.filter(({ rank }) => rank === 'boss'))('$name', (boss) => {
  it.each([
    [1, 80],
    [4, 20],
  ])('takes thought for a party of %i', (size, fights) => {
    const hunts = { fights, seed: seedOf(boss.id, size), party: randomParty(catalog, size, boss.level) };
    const [thought, attacked] = [thinking, alwaysAttack].map(
      (policy) => playBoss(catalog, boss, size, { ...hunts, policy }).winPercent,
    );
    expectRate(thought, [50, 80], fights);
    expectRate(thought - attacked, [30, 100], fights);
  });
});

it('marks and counts a figure that misses its target', () => {
  const table = {
    title: 'Trial',
    note: 'Two rows.',
    columns: ['Won'],
    rows: [[within(60, 40, 60)], [within(61, 40, 60)]],
  };
  expect(missesOf(table)).toBe(1);
  expect(toMarkdown(table)).toContain('| 60.0% |\n| **61.0% (miss)** |');
});
