import { expect, test } from 'vitest';
import { afterIdling, rate, UNRATED } from '../../../src/engine/arena/rating.js';
import { carriedOver, NEWCOMER, rateDuel, tierOf } from '../../../src/engine/arena/rating-policy.js';

const at = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });
const win = { winner: 0, isEarlyForfeit: false, repeats: 0 } as const;
const gains = (result) => rateDuel([NEWCOMER, NEWCOMER], result).map(({ after }) => after.rating - 1500);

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

test('between equals, either seat wins what the other loses, and a draw moves nobody', () => {
  const [won, lost] = gains(win);
  expect(won).toBeCloseTo(162.3, 1);
  expect(lost).toBeCloseTo(-won);
  expect(gains({ ...win, winner: 1 })).toEqual([lost, won]);
  expect(gains({ ...win, winner: null })).toEqual([0, 0]);
});

test('a repeated result counts for a half, a quarter, and then not at all', () => {
  const [full] = gains(win);
  const shares = [1, 2, 3, 50].map((repeats) => gains({ ...win, repeats })[0] / full);
  expect(shares.map((share) => Number(share.toFixed(6)))).toEqual([0.5, 0.25, 0, 0]);
  expect(rateDuel([NEWCOMER, NEWCOMER], { ...win, repeats: 3 }).map(({ after }) => after)).toEqual([
    NEWCOMER,
    NEWCOMER,
  ]);
});

test('an early forfeit pays the winner nothing, and costs the loser as much as any loss', () => {
  expect(gains({ ...win, isEarlyForfeit: true })).toEqual([0, gains(win)[1]]);
});

test('a rating has a tier from its fifth duel on', () => {
  expect(tierOf(2100, 4)).toBeNull();
  const names = [900, 1399.4, 1399.6, 1550, 1700, 1850, 2000].map((rating) => tierOf(rating, 5).name);
  expect(names).toEqual(['Iron', 'Iron', 'Bronze', 'Silver', 'Gold', 'Diamond', 'Legend']);
});

test('idling makes a rating less certain, up to a newcomer’s', () => {
  expect(afterIdling(at(1800, 60), 0)).toEqual(at(1800, 60));
  expect(afterIdling(at(1800, 60), 30).deviation).toBeCloseTo(82.8, 1);
  expect(afterIdling(at(1800, 60), 10_000)).toEqual(at(1800, UNRATED.deviation));
});

test('a new season starts halfway back, and provisional', () => {
  expect(carriedOver(at(1900, 50))).toEqual({ ...NEWCOMER, rating: 1700, deviation: 200 });
});
