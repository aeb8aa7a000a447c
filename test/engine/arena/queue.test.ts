import { expect, test } from 'vitest';
import { rivalsFor } from '../../../src/engine/arena/queue.js';
import { MINUTE_MS } from '../../../src/engine/days.js';

const seeker = (playerId, rating, minutes = 0, lastOpponentId = null) => ({
  playerId,
  rating,
  waitedMs: minutes * MINUTE_MS,
  lastOpponentId,
});
const order = (own, ...others) => rivalsFor('live', own, others).map(({ playerId }) => playerId);

test('among newcomers the nearest rating comes first, and one out of reach not at all', () => {
  expect(order(seeker('own', 1500), seeker('far', 1651), seeker('near', 1350), seeker('nearer', 1540))).toEqual([
    'nearer',
    'near',
  ]);
});

test('the longer of two waits sets the reach', () => {
  expect(order(seeker('own', 1500), seeker('patient', 1950, 3), seeker('fresh', 1950, 2))).toEqual(['patient']);
});

test('an alt that joins beside its owner does not get ahead of a stranger who has been waiting', () => {
  expect(order(seeker('own', 1500), seeker('alt', 1500), seeker('stranger', 1680, 2))).toEqual(['stranger', 'alt']);
});

test('the last opponent of either comes after five minutes for both, and then after everyone else', () => {
  const others = [seeker('last', 1500, 9), seeker('theirs', 1500, 4, 'own'), seeker('new', 1900)];
  expect(order(seeker('own', 1500, 5, 'last'), ...others)).toEqual(['new', 'last']);
});
