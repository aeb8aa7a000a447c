import { expect, test } from 'vitest';
import { loadCatalog } from '../../../src/content/load.js';
import { partnerMoves, startDuel } from '../../../src/engine/arena/duel.js';
import { isEarlyForfeit } from '../../../src/engine/arena/rating-policy.js';
import { choose, withdraw } from '../../../src/engine/combat/fight.js';
import { legalMoves } from '../../../src/engine/combat/moves.js';
import { quickDice, RATED_LEVEL, typicalBuild } from '../../../src/engine/policies/index.js';
import { matchScreen } from '../../../src/views/match.js';

const catalog = loadCatalog();
const SPAR = { kind: 'spar', strength: 'hard', isLevelled: true, echoOf: null };

function duelOf(first, second, terms = { kind: 'friendly' }) {
  const builds = [first, second].map((classId) => typicalBuild(catalog, classId, RATED_LEVEL));
  return startDuel(catalog, builds, terms, 0, quickDice(1));
}

test('the board is the same whatever was picked, for every class in either seat', () => {
  for (const { id } of catalog.classes) {
    for (const seat of [0, 1]) {
      const start = duelOf(id, id);
      const moves = legalMoves(start.fight, start.fight.fighters[seat]);
      const boards = moves.map((move) => {
        const state = structuredClone(start);
        expect(choose(state.fight, state.fight.fighters[seat], move, quickDice(1))).toEqual([]);
        return JSON.stringify(
          matchScreen({ id: 1, kind: 'duel', state, turn: 1, deadlineMs: 0, seedHash: 'h', seed: null }),
        );
      });
      expect(moves.length).toBeGreaterThan(3);
      expect(new Set(boards).size).toBe(1);
    }
  }
});

test("a sparring partner waits for the player's pick, and its own does not depend on it", () => {
  const answers = new Set();
  for (let seed = 0; seed < 8; seed++) {
    const start = duelOf('wizard', catalog.classes[seed % catalog.classes.length].id, SPAR);
    expect(partnerMoves(start, quickDice(1), quickDice(seed))).toEqual([]);
    const picks = legalMoves(start.fight, start.fight.fighters[0]).map((move) => {
      const duel = structuredClone(start);
      choose(duel.fight, duel.fight.fighters[0], move, quickDice(1));
      // The pick is cleared as the round resolves, and may be hindered, so it is caught as it is made.
      let [held, pick] = [null, null];
      Object.defineProperty(duel.fight.fighters[1], 'move', {
        enumerable: true,
        get: () => held,
        set(next) {
          held = next;
          pick ??= next;
        },
      });
      partnerMoves(duel, quickDice(1), quickDice(seed));
      expect(duel.fight.round).toBe(2);
      return JSON.stringify(pick);
    });
    expect(new Set(picks).size).toBe(1);
    answers.add(picks[0]);
  }
  expect(answers.size).toBeGreaterThan(1);
});

test('two duellists of one name can be told apart', () => {
  const [first, second] = duelOf('mage', 'mage').fight.fighters;
  expect(second.kit.name).toBe(`${first.kit.name} II`);
});

test.each([
  [3, 51, true],
  [4, 100, false],
  [1, 50, false],
])('a forfeit in round %i with %i percent of health is early: %s', (round, percent, isEarly) => {
  const { fight } = duelOf('knight', 'archer');
  fight.round = round;
  fight.fighters[0].health = (fight.fighters[0].kit.maxHealth * percent) / 100;
  withdraw(fight, 0, quickDice(1));
  expect(isEarlyForfeit(fight)).toBe(isEarly);
});
