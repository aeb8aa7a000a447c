import { expect, test } from 'vitest';
import {
  advance,
  beginPairing,
  championOf,
  drawBracket,
  expirePairings,
  isDecided,
  MAX_DRAWS,
  nextDueMs,
  pairingOf,
  recordDuel,
} from '../../../src/engine/tournaments/bracket.js';
import { cupCounts } from '../../../src/engine/tournaments/tournament.js';
import { pickOne } from '../../../src/engine/dice.js';
import { quickDice } from '../../../src/engine/policies/index.js';

const SIZES = Array.from({ length: 63 }, (_, index) => index + 2);
const openIn = (bracket) => bracket.rounds.flat().filter(({ dueMs }) => dueMs !== null);

function drawn(size) {
  const bracket = drawBracket(size);
  advance(bracket, 10);
  return bracket;
}

function duel(bracket, pairing, winner, isFought = true) {
  beginPairing(pairing, 1);
  bracket.present.push(...pairing.seeds);
  recordDuel(bracket, 1, winner, isFought);
  advance(bracket, 10);
}

test('every size from 2 to 64 takes one duel fewer than its players, and the best seeds get the byes', () => {
  for (const size of SIZES) {
    const bracket = drawn(size);
    const [first] = bracket.rounds;
    const ascending = (seeds) => seeds.filter(Boolean).sort((a, b) => a - b);
    const upTo = (length) => Array.from({ length }, (_, index) => index + 1);
    expect(ascending(first.flatMap(({ seeds }) => seeds))).toEqual(upTo(size));
    const byes = first.filter(({ decidedBy }) => decidedBy === 'bye');
    expect(ascending(byes.map(({ seeds, winner }) => seeds[winner]))).toEqual(upTo(2 * first.length - size));
    let duels = 0;
    for (; !isDecided(bracket); duels++) {
      const [pairing] = openIn(bracket);
      duel(bracket, pairing, pairing.seeds[0] < pairing.seeds[1] ? 0 : 1);
    }
    expect([duels, championOf(bracket), bracket.rounds.at(-1)[0].seeds]).toEqual([size - 1, 1, [1, 2]]);
  }
});

test('every size finishes through any mix of duels, draws, no-shows and withdrawals', () => {
  for (const size of SIZES) {
    const dice = quickDice(size);
    const bracket = drawn(size);
    for (let move = 0; !isDecided(bracket); move++) {
      expect(move).toBeLessThan(20 * size);
      const pairing = pickOne(openIn(bracket), dice);
      const roll = dice.roll(20);
      if (roll <= 12) duel(bracket, pairing, pickOne([0, 1, null], dice));
      else if (roll <= 16) pairing.ready = [roll % 2 === 0, roll % 2 === 1];
      else if (roll <= 19) bracket.withdrawn.push(dice.roll(size));
      else expirePairings(bracket, nextDueMs(bracket));
      advance(bracket, 10 + move);
    }
    for (const [round, pairings] of bracket.rounds.slice(1).entries()) {
      const through = bracket.rounds[round].map(({ seeds, winner }) => seeds[winner]);
      expect(pairings.flatMap(({ seeds }) => seeds)).toEqual(through);
    }
    expect(nextDueMs(bracket)).toBeNull();
  }
});

test('the clock gives a pairing to whoever is ready, else to the higher seed, and never touches a duel under way', () => {
  const bracket = drawn(8);
  const [ready, empty, playing] = bracket.rounds[0];
  ready.ready = [false, true];
  beginPairing(playing, 7);
  expirePairings(bracket, 9);
  expect(ready.winner).toBeNull();
  expirePairings(bracket, 10);
  expect([ready, empty, playing]).toMatchObject([
    { seeds: [1, 8], winner: 1, decidedBy: 'no-show' },
    { seeds: [4, 5], winner: 0, decidedBy: 'seed' },
    { winner: null, isPlaying: true },
  ]);
  expect(pairingOf(bracket, 1)).toBeNull();
});

test('a drawn pairing is played again, but not for ever', () => {
  const bracket = drawn(2);
  const [[final]] = bracket.rounds;
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    expect(final).toMatchObject({ winner: null, dueMs: 10 });
    duel(bracket, final, null);
  }
  expect(final).toMatchObject({ winner: 0, decidedBy: 'seed' });
});

test('nobody is champion without turning up', () => {
  const bracket = drawn(2);
  expirePairings(bracket, 10);
  expect([isDecided(bracket), championOf(bracket)]).toEqual([true, null]);
});

test.each([
  [4, [true, true, true], true],
  [4, [true, false, true], true],
  [4, [true, true, false], true],
  [4, [false, false, true], false],
  [3, [true, true], false],
  [2, [true], false],
  [8, [false, true, true, true, false, true, false], false],
])('a cup of %i whose duels were fought thus, %j, counts: %s', (size, fought, counts) => {
  const bracket = drawn(size);
  for (const isFought of fought) duel(bracket, openIn(bracket)[0], 0, isFought);
  expect([championOf(bracket), cupCounts(bracket)]).toEqual([1, counts]);
});
