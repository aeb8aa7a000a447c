import { describe, expect, it } from 'vitest';
import { searchBuilds } from '../../bench/balance/best-builds.js';
import { clairvoyant, playDuels, playing } from '../../bench/balance/bouts.js';
import { arenaBuilds } from '../../bench/balance/builds.js';
import { bestScript } from '../../bench/balance/scripts.js';
import { shortlist, unseats } from '../../bench/balance/search.js';
import { median, seedOf } from '../../bench/balance/simulate.js';
import { loadCatalog } from '../../src/content/load.js';
import { alwaysAttack, quickDice, randomPolicy, SPARRING_POLICIES } from '../../src/engine/policies/index.js';

const catalog = loadCatalog();

/** What the full search found, as docs/balance.md lists it. */
const BEST = {
  archer: 'Volley, Tumbling Shot, Heartseeker',
  assassin: 'Vanish, Envenom, Shade Blade',
  knight: 'Smite, Intervene, Judgement',
  mage: 'Swapping freely',
  warrior: 'Rend, Thunderclap, Second Wind',
  wizard: 'Arcane Bolt, Hex, Brambles',
};

const contenders = catalog.classes.map(({ id, name }) => {
  const builds = arenaBuilds(catalog, id);
  const best = builds.find((build) => build.name === BEST[id]);
  return { name, builds, best, runnerUp: best };
});
const field = contenders.map(({ best }) => best.kit);

/** These samples are small, so a target is widened by two standard errors. `npm run balance` holds the exact ones. */
function expectScore(own, rivals, [low, high], duels) {
  const tally = playDuels(catalog, own, rivals, { duels, seed: seedOf(own.name, duels) });
  const slack = (edge) => 2 * Math.sqrt((edge * (100 - edge)) / duels);
  expect(tally.scorePercent).toBeGreaterThanOrEqual(low - slack(low));
  expect(tally.scorePercent).toBeLessThanOrEqual(high + slack(high));
  return tally;
}

describe.each(contenders)('$name', (contender) => {
  const { best } = contender;

  it('has an even chance against the field, in duels of a good length', () => {
    const others = field.filter((kit) => kit !== best.kit);
    const { lengths } = expectScore(best, others, [46, 54], 500);
    expect(median(lengths)).toBeGreaterThanOrEqual(5);
    expect(median(lengths)).toBeLessThanOrEqual(10);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(30);
  });

  it('rewards thinking in a mirror, and seldom draws one', () => {
    for (const policy of [alwaysAttack, randomPolicy]) expectScore(playing(best, policy), [best.kit], [0, 30], 100);
    expect(expectScore(best, [best.kit], [50, 50], 100).draws).toBeLessThan(10);
  });

  it('wins by seeing, and not by a script', () => {
    expectScore(clairvoyant(best), field, [80, 100], 60);
    expectScore(bestScript(catalog, contender, field, { share: 0.05, seed: 1 }), field, [0, 45], 300);
  });
});

it('makes each sparring partner stronger than the last', () => {
  const [easy, normal, hard] = Object.values(SPARRING_POLICIES).map(
    (policy) => playDuels(catalog, playing(contenders[0].best, policy), field, { duels: 600, seed: 1 }).scorePercent,
  );
  expect(normal).toBeGreaterThan(easy + 3);
  expect(hard).toBeGreaterThan(normal + 3);
});

describe('the search', () => {
  const coin = (percent, duels, seed) => {
    const dice = quickDice(seed + percent);
    return (100 * Array.from({ length: duels }, () => dice.roll(100)).filter((roll) => roll <= percent).length) / duels;
  };

  it('finds the one strong candidate among many, and keeps a holder that is stronger', () => {
    const sampling = { share: 1, seed: 1 };
    const candidates = [...Array.from({ length: 30 }, (_, at) => 20 + at), 58];
    expect(shortlist(candidates, [], coin, sampling)[0]).toBe(58);
    expect([unseats(58, 49, coin, sampling), unseats(45, 49, coin, sampling)]).toEqual([true, false]);
  });

  it('finds an ability that has been made too strong', () => {
    const boosted = (one) =>
      one.id === 'rally' ? { ...one, arena: { ...one.arena, percent: 900, cooldown: 0 } } : one;
    const classes = catalog.classes.filter(({ id }) => id === 'knight' || id === 'warrior');
    const broken = { ...catalog, classes, abilities: catalog.abilities.map(boosted) };
    expect(searchBuilds(broken, { share: 0.1, seed: 1 }).contenders[0].best.name).toContain('Rally');
  });
});
