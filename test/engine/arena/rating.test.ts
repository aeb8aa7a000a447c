import { expect, test } from 'vitest';
import { afterIdling, rate, UNRATED } from '../../../src/engine/arena/rating.js';
import {
  carriedOver,
  isEstablished,
  NEWCOMER,
  rankOf,
  rateDuel,
  UNPROVEN,
} from '../../../src/engine/arena/rating-policy.js';

const at = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });
const newcomer = { standing: NEWCOMER, isEstablished: false };
const regular = (rating = 1500) => ({ standing: { ...NEWCOMER, ...at(rating, 80), wins: 9 }, isEstablished: true });
const rated = (played, own = newcomer, opponent = own) =>
  rateDuel(own, opponent, { result: 'won', contest: 'fought', repeats: 0, ...played });
const gain = (played) => rated(played).after.rating - 1500;

test("the worked example in Glickman's Glicko-2 paper", () => {
  const after = rate(at(1500, 200), [
    { opponent: at(1400, 30), score: 1 },
    { opponent: at(1550, 100), score: 0 },
    { opponent: at(1700, 300), score: 0 },
  ]);
  expect(after.rating).toBeCloseTo(1464.05, 1);
  expect(after.deviation).toBeCloseTo(151.52, 1);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test('between equals, the winner gains what the loser loses, and a draw moves nobody', () => {
  expect(gain({})).toBeCloseTo(162.3, 1);
  expect(gain({ result: 'lost' })).toBeCloseTo(-gain({}));
  expect(gain({ result: 'drawn' })).toBe(0);
});

test('a repeated result counts for a half, a quarter, and then not at all', () => {
  const shares = [1, 2, 3, 50].map((repeats) => gain({ repeats }) / gain({}));
  expect(shares.map((share) => Number(share.toFixed(6)))).toEqual([0.5, 0.25, 0, 0]);
  expect(rated({ repeats: 3 }).after).toEqual(NEWCOMER);
});

test('an early forfeit pays the winner nothing, and always costs the loser as much as any loss', () => {
  expect(rated({ contest: 'conceded' })).toEqual({ after: NEWCOMER, share: 0, reducedBy: 'early-forfeit' });
  expect(gain({ contest: 'conceded', result: 'lost', repeats: 9 })).toBe(gain({ result: 'lost' }));
});

test('beating a passive player is worth a tenth, and being one costs in full', () => {
  expect(gain({ contest: 'passive' })).toBeCloseTo(gain({}) / 10);
  expect(gain({ contest: 'passive', result: 'lost' })).toBe(gain({ result: 'lost' }));
});

test('a newcomer moves an established rating little either way, and is moved in full', () => {
  for (const result of ['won', 'lost']) {
    expect(rated({ result }, regular(), newcomer)).toMatchObject({ share: 0.1, reducedBy: 'unplaced' });
    expect(rated({ result }, newcomer, regular())).toMatchObject({ share: 1, reducedBy: null });
  }
  const records = [
    [5, 3],
    [4, 4],
    [50, 2],
  ];
  expect(records.map(([duels, opponents]) => isEstablished({ duels, opponents }))).toEqual([true, false, false]);
});

test('only established opponents take a rating past the ceiling, or make it sure', () => {
  let own = newcomer;
  for (let wins = 0; wins < 30; wins++) own = { ...own, standing: rated({}, own, newcomer).after };
  expect(own.standing).toMatchObject({ ...UNPROVEN, wins: 30 });
  const { after } = rated({}, own, regular(1750));
  expect([after.rating > UNPROVEN.rating, after.deviation < UNPROVEN.deviation]).toEqual([true, true]);
});

test('a rating has a tier from its fifth duel on, and a score that is less by its uncertainty', () => {
  const rank = (rating, wins = 5) => rankOf({ ...NEWCOMER, ...at(rating, 80), wins, beaten: 8 });
  expect(rank(2100, 4)).toMatchObject({ tier: null, score: 1940 });
  const tiers = [900, 1399.4, 1399.6, 1550, 1700, 1850, 2000].map((rating) => rank(rating).tier);
  expect(tiers).toEqual(['iron', 'iron', 'bronze', 'silver', 'gold', 'diamond', 'legend']);
});

test('the top tiers take a spread of established opponents and recent play', () => {
  const rank = (beaten, idleDays = 13) => rankOf({ ...regular(2100).standing, beaten, idleDays });
  expect([2, 3, 5, 8].map((beaten) => rank(beaten).tier)).toEqual(['silver', 'gold', 'diamond', 'legend']);
  expect(rank(3).heldFrom).toEqual({ tier: 'diamond', wins: 2 });
  expect(rank(8, 14)).toMatchObject({ tier: 'silver', heldFrom: { tier: 'gold', wins: 0 } });
});

test('idling makes a rating less certain, up to a newcomer’s', () => {
  expect(afterIdling(at(1800, 60), 0)).toEqual(at(1800, 60));
  expect(afterIdling(at(1800, 60), 30).deviation).toBeCloseTo(82.8, 1);
  expect(afterIdling(at(1800, 60), 10_000)).toEqual(at(1800, UNRATED.deviation));
});

test('a new season starts halfway back, and provisional', () => {
  expect(carriedOver(at(1900, 50))).toEqual({ ...NEWCOMER, rating: 1700, deviation: 200 });
});
