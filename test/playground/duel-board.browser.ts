import { expect, test } from 'vitest';
import { startDuel } from '../../src/engine/arena/duel.js';
import { choose } from '../../src/engine/combat/fight.js';
import { SeededDice } from '../../src/engine/dice.js';
import { publicState } from '../../src/engine/matches/match.js';
import { ratedBuild, typicalBuild } from '../../src/engine/policies/index.js';
import { matchScreen } from '../../src/views/match.js';
import { catalog } from '../support/boards.js';
import { PHONE } from './browser.js';
import { measureBoards } from './heights.js';

const HEIGHT = 750;
const LONG_NAME = 'Wilhelmina Mordaunt-Wolverhampto';

/** A rated best of three after the given rounds, each a pair of moves. */
function boardAfter(duellists, rounds, change = () => {}) {
  const dice = new SeededDice('phone');
  const builds = duellists.map(([id, name]) => ratedBuild(catalog, { ...typicalBuild(catalog, id, 20), name }));
  const duel = startDuel(catalog, builds, { kind: 'rated', season: 1 }, 0, dice, 3);
  for (const moves of rounds) {
    for (const [side, move] of moves.entries()) choose(duel.fight, duel.fight.fighters[side], move, dice);
  }
  change(duel.fight);
  const match = { id: 1, kind: 'duel', turn: 1, deadlineMs: Date.now() + 60_000, seedHash: 'f'.repeat(64), seed: null };
  return matchScreen({ ...match, state: publicState(duel) }, duel.fight.round === 1);
}

function atItsWorst(fight) {
  fight.round = 9;
  for (const fighter of fight.fighters) {
    const statuses = fight.statuses.slice(0, 3).map(({ id }) => ({ id, rounds: 2, amount: 0, source: 0 }));
    Object.assign(fighter, { statuses, health: 40, missedTurns: 1, tactics: Array(8).fill('feint') });
  }
}

const PAIR = [
  ['mage', 'Ysolde'],
  ['knight', 'Aldous'],
];
const LONG_PAIR = ['mage', 'archer'].map((classId) => [classId, LONG_NAME]);
const FIREBALL = { kind: 'ability', slot: 0, target: 1 };
const BOARDS = {
  'a duel opening': boardAfter(PAIR, []),
  'a duel opening, with long names': boardAfter(LONG_PAIR, []),
  'a duel after a read': boardAfter(PAIR, [[FIREBALL, { kind: 'ability', slot: 0, target: 1 }]]),
  'a duel after a trade': boardAfter(PAIR, [[FIREBALL, { kind: 'ability', slot: 1, target: 0 }]]),
  'a duel at its worst': boardAfter(LONG_PAIR, [], atItsWorst),
};

test('on a phone, both duellists and their stakes are in view with the controls', async () => {
  const { heights } = await measureBoards(BOARDS, { ...PHONE, viewport: { width: 390, height: 1300 } });
  expect(heights.filter(([, height]) => height > HEIGHT)).toEqual([]);
});
