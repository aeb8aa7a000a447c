import { expect, test } from 'vitest';
import { pickOne } from '../../../src/engine/dice.js';
import { quickDice } from '../../../src/engine/policies/index.js';
import {
  advance,
  championOf,
  cupCounts,
  isDecided,
  nextDueMs,
  pairingOf,
} from '../../../src/engine/tournaments/bracket.js';
import { drawKnockout } from '../../../src/engine/tournaments/knockout.js';
import {
  beginPairing,
  expirePairings,
  MAX_DRAWS,
  recordDuel,
  winnerOf,
} from '../../../src/engine/tournaments/pairing.js';
import { drawSwiss } from '../../../src/engine/tournaments/swiss.js';
import { swissTable } from '../../../src/engine/tournaments/swiss-table.js';

const SIZES = Array.from({ length: 63 }, (_, index) => index + 2);
const openIn = (bracket) => bracket.rounds.flat().filter(({ dueMs }) => dueMs !== null);

function drawn(size, draw = drawKnockout) {
  const bracket = draw(size);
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
      if (roll <= 12) duel(bracket, pairing, pickOne([0, 1, 'draw', 'deserted'], dice));
      else if (roll <= 16) pairing.ready = [roll % 2 === 0, roll % 2 === 1];
      else if (roll <= 19) bracket.withdrawn.push(dice.roll(size));
      else expirePairings(bracket, nextDueMs(bracket));
      advance(bracket, 10 + move);
    }
    for (const [round, pairings] of bracket.rounds.slice(1).entries()) {
      const through = bracket.rounds[round].map(winnerOf);
      expect(pairings.flatMap(({ seeds }) => seeds)).toEqual(through);
    }
    expect(nextDueMs(bracket)).toBeNull();
  }
});

test('the clock gives a pairing to whoever is ready, to neither of two absentees, and never touches a duel under way', () => {
  const bracket = drawn(8);
  const [ready, empty, playing] = bracket.rounds[0];
  ready.ready = [false, true];
  beginPairing(playing, 7);
  expirePairings(bracket, 9);
  expect(ready.winner).toBeNull();
  expirePairings(bracket, 10);
  expect([ready, empty, playing]).toMatchObject([
    { seeds: [1, 8], winner: 1, decidedBy: 'no-show' },
    { seeds: [4, 5], winner: null, decidedBy: 'absence' },
    { winner: null, isPlaying: true },
  ]);
  expect(pairingOf(bracket, 1)).toBeNull();
});

test('a drawn pairing is played again, but not for ever', () => {
  const bracket = drawn(2);
  const [[final]] = bracket.rounds;
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    expect(final).toMatchObject({ winner: null, dueMs: 10 });
    duel(bracket, final, 'draw');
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

test.each([4, 5, 6, 7, 9, 16, 30, 65, 128])('in a Swiss of %i everyone plays every round, and nobody twice', (size) => {
  const [dice, bracket] = [quickDice(size), drawn(size, drawSwiss)];
  while (!isDecided(bracket)) duel(bracket, openIn(bracket)[0], pickOne([0, 0, 1, 1, 'draw'], dice));
  expect(bracket.rounds).toHaveLength(Math.max(3, Math.ceil(Math.log2(size))));
  for (const round of bracket.rounds) {
    expect([round.length, new Set(round.flatMap(({ seeds }) => seeds.filter(Boolean))).size]).toEqual([
      Math.ceil(size / 2),
      size,
    ]);
  }
  const meetings = bracket.rounds.flat().map(({ seeds }) => String(seeds.toSorted()));
  expect(new Set(meetings).size).toBe(meetings.length);
});

test('a Swiss pairs the upper half with the lower, then like with like, and breaks ties by opponents', () => {
  const bracket = drawn(8, drawSwiss);
  const met = (round) => bracket.rounds[round].map(({ seeds }) => seeds.join('-')).join(' ');
  while (!isDecided(bracket)) duel(bracket, openIn(bracket)[0], 0);
  expect([met(0), met(1), met(2)]).toEqual(['1-5 2-6 3-7 4-8', '1-3 2-4 5-7 6-8', '1-2 3-5 4-6 7-8']);
  const table = swissTable(bracket).map(
    ({ seed, points, buchholz, berger }) => `${seed}: ${points} ${buchholz} ${berger}`,
  );
  expect(table.slice(0, 4)).toEqual(['1: 3 5 5', '2: 2 6 3', '3: 2 5 2', '4: 2 3 1']);
});

test('a Swiss ends through any drop-outs and absences, with nobody meeting twice', () => {
  for (let size = 4; size <= 24; size++) {
    const [dice, bracket] = [quickDice(size), drawn(size, drawSwiss)];
    for (let move = 0; !isDecided(bracket); move++) {
      expect(move).toBeLessThan(20 * size);
      if (dice.roll(4) === 1) bracket.withdrawn.push(dice.roll(size));
      duel(bracket, openIn(bracket)[0], pickOne([0, 1, 'deserted', 'ended'], dice));
    }
    const meetings = bracket.rounds
      .flat()
      .flatMap(({ seeds }) => (seeds.includes(null) ? [] : String(seeds.toSorted())));
    expect(new Set(meetings).size).toBe(meetings.length);
  }
});
