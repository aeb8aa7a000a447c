import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../../src/content/load.js';
import { contestOf, firstClassOf, partnerMoves, startDuel, verdictOf } from '../../../src/engine/arena/duel.js';
import { arenaCatalog } from '../../../src/engine/arena/figures.js';
import { changerOf, expireDuel, isDuelOver, leaveDuel, nextGame, scoreOf } from '../../../src/engine/arena/series.js';
import { stakeOf } from '../../../src/engine/arena/stakes.js';
import { abilitiesOf, heroKit } from '../../../src/engine/character/hero.js';
import { choose, swapAbility, withdraw } from '../../../src/engine/combat/fight.js';
import { actionOf, legalMoves } from '../../../src/engine/combat/moves.js';
import { BEATS, tacticOf } from '../../../src/engine/combat/reads.js';
import { publicState } from '../../../src/engine/matches/match.js';
import { playOut, quickDice, RATED_LEVEL, thinking, typicalBuild } from '../../../src/engine/policies/index.js';
import { matchScreen } from '../../../src/views/match.js';
import { ability, attack, damageTo, defend, give, ofKind, play } from '../combat/arena.js';

const catalog = loadCatalog();
const SPAR = { kind: 'spar', strength: 'hard', isLevelled: true, shadowOf: null };
const BASICS = { attack: attack(0), guard: defend, feint: { kind: 'feint', target: 0 } };

function duelOf(first, second, terms = { kind: 'friendly' }, bestOf = 1) {
  const build = (one) => ({ ...typicalBuild(catalog, one.classId ?? one, RATED_LEVEL), weaponId: null, armorId: null });
  const builds = [first, second].map((one) => (one.classId ? { ...build(one), ...one } : build(one)));
  return startDuel(catalog, builds, terms, 0, quickDice(1), bestOf);
}

const holding = (classId, id) => ({ classId, slots: [{ ability: id, power: null }] });
const boardOf = (state) =>
  JSON.stringify(
    matchScreen({ id: 1, kind: 'duel', state: publicState(state), turn: 1, deadlineMs: 0, seedHash: 'h', seed: null }),
  );

/** The board after each move that a seat could pick, and whatever follows it. */
function boardsAfterEachPick(start, seat, then = () => {}) {
  const moves = legalMoves(start.fight, start.fight.fighters[seat]);
  expect(moves.length).toBeGreaterThan(3);
  return moves.map((move) => {
    const state = structuredClone(start);
    expect(choose(state.fight, state.fight.fighters[seat], move, quickDice(1))).toEqual([]);
    then(state.fight.fighters[seat]);
    return boardOf(state);
  });
}

test('the board is the same whatever was picked, for every class in either seat', () => {
  for (const { id } of catalog.classes) {
    for (const seat of [0, 1]) expect(new Set(boardsAfterEachPick(duelOf(id, id), seat)).size).toBe(1);
  }
});

test("the board is the same after a Mage's swap, whatever she had picked", () => {
  const swap = (mage) => swapAbility(mage, 0, mage.kit.spares[4]);
  expect(new Set(boardsAfterEachPick(duelOf('mage', 'knight'), 0, swap)).size).toBe(1);
});

test("a sparring partner waits for the player's pick, and its own does not depend on it", () => {
  const answers = new Set();
  for (let seed = 0; seed < 8; seed++) {
    const start = duelOf('wizard', catalog.classes[seed % catalog.classes.length].id, SPAR);
    expect(partnerMoves(start, quickDice(1), quickDice(seed))).toEqual([]);
    const picks = legalMoves(start.fight, start.fight.fighters[0]).map((move) => {
      const duel = structuredClone(start);
      choose(duel.fight, duel.fight.fighters[0], move, quickDice(1));
      const [revealed] = ofKind(partnerMoves(duel, quickDice(1), quickDice(seed)), 'revealed');
      return revealed.picks.find(({ actor }) => actor === 1).id;
    });
    expect(new Set(picks).size).toBe(1);
    answers.add(picks[0]);
  }
  expect(answers.size).toBeGreaterThan(1);
});

test('two duellists of one name can be told apart', () => {
  const duel = duelOf({ classId: 'mage', name: 'Sam' }, { classId: 'mage', name: 'Sam' });
  expect(boardOf(duel)).toMatch(/Sam \(1\).*Sam \(2\)/);
});

describe('the arena’s figures', () => {
  test.each(catalog.classes)('give the $name every tactic, and leave fights against monsters alone', ({ id }) => {
    expect(new Set(abilitiesOf(arenaCatalog(catalog), id).map(tacticOf)).size).toBe(3);
    expect(JSON.stringify(heroKit(catalog, typicalBuild(catalog, id, RATED_LEVEL)))).not.toMatch(/tactic|arena/);
  });

  test('are not needed by an operator’s class or a custom character', () => {
    const withBard = loadCatalog('examples/operator');
    const custom = { ...typicalBuild(withBard, 'knight', 1), custom: { health: 9999, offense: 1, defense: 9999 } };
    const { fight } = startDuel(withBard, [typicalBuild(withBard, 'bard', 1), custom], SPAR, 0, quickDice(1));
    expect(fight.fighters[0].kit.slots.map((slot) => slot?.tactic)).toEqual(['attack', 'guard', undefined]);
    expect(fight.fighters[1].health).toBe(9999);
    expect(playOut(fight, () => thinking, quickDice(1), quickDice(2)).outcome).not.toBeNull();
  });

  test('keep Block and Vanish as they are everywhere', () => {
    const { fight } = duelOf(holding('knight', 'block'), holding('assassin', 'vanish'));
    const [knight, assassin] = fight.fighters.map(({ kit }) => kit);
    play(fight, [ability(0), ability(1)]);
    const events = play(fight, [attack(1), attack(0)]);
    expect(damageTo(events, 0)).toEqual([Math.floor((2 * assassin.attack - knight.defense) / 2)]);
    expect(fight.fighters[1].statuses).toEqual([]);
  });

  test.each(catalog.abilities)('show for $name what it does when it wins the round', ({ id, class: classId }) => {
    const { fight } = duelOf(holding(classId, id), 'warrior');
    const [hero, rival] = fight.fighters;
    hero.health -= 60;
    give(hero, fight.statuses.find(({ dealtPercent }) => dealtPercent)?.id ?? 'guarding');
    const move = legalMoves(fight, hero).find(({ kind }) => kind === 'ability');
    const { damage, healing } = stakeOf(fight, 0, move);
    const events = play(fight, [move, BASICS[BEATS[tacticOf(actionOf(hero, move))]]]);
    const total = (kind, { index }) =>
      ofKind(events, kind).reduce(
        (sum, one) => sum + (one.target === index && one.cause.kind === 'action') * one.amount,
        0,
      );
    expect([damage, healing]).toEqual([total('damaged', rival), total('healed', hero)]);
  });
});

describe('a best of three', () => {
  function win(duel, side) {
    duel.fight.fighters[1 - side].health = 1;
    play(duel.fight, side === 0 ? [attack(1), BASICS.feint] : [{ kind: 'feint', target: 1 }, attack(0)]);
  }

  test('goes to the first to win two, and only the loser of a game changes', () => {
    const duel = duelOf('warrior', 'archer', { kind: 'friendly' }, 3);
    const kit = heroKit(arenaCatalog(catalog), typicalBuild(catalog, 'assassin', RATED_LEVEL));
    win(duel, 0);
    expect([scoreOf(duel), changerOf(duel), isDuelOver(duel)]).toEqual([[1, 0], 1, false]);
    nextGame(duel, { kit, statuses: catalog.statuses }, quickDice(1));
    expect(duel.fight.fighters.map((one) => [one.kit.classId, one.health === one.kit.maxHealth, one.tactics])).toEqual([
      ['warrior', true, ['attack']],
      ['assassin', true, ['feint']],
    ]);
    win(duel, 1);
    expireDuel(duel, quickDice(1));
    win(duel, 1);
    expect([scoreOf(duel), isDuelOver(duel), firstClassOf(duel, 1)]).toEqual([[1, 2], true, 'archer']);
    expect(verdictOf(duel)).toEqual({ ending: 'knockout', winner: 1 });
  });

  test('plays a drawn game again, and is forfeit whole by one who leaves while ahead', () => {
    const duel = duelOf('warrior', 'archer', { kind: 'friendly' }, 3);
    duel.fight.outcome = { kind: 'draw' };
    expect([changerOf(duel), isDuelOver(duel)]).toEqual([null, false]);
    nextGame(duel, null, quickDice(1));
    win(duel, 0);
    leaveDuel(duel, 0, quickDice(1));
    expect([verdictOf(duel), isDuelOver(duel), contestOf(duel)]).toEqual([
      { ending: 'forfeit', winner: 1 },
      true,
      'fought',
    ]);
  });
});

test.each([
  [3, 51, ['attack', 'attack'], 'conceded'],
  [4, 100, ['guard', 'guard', 'feint'], 'fought'],
  [1, 50, [], 'fought'],
  [4, 100, ['guard', 'guard', 'guard'], 'passive'],
  [6, 20, ['attack', null, 'guard', null, 'guard'], 'passive'],
])('a forfeit in round %i with %i percent of health after %j is %s', (round, percent, tactics, contest) => {
  const duel = duelOf('knight', 'archer');
  const [loser] = duel.fight.fighters;
  duel.fight.round = round;
  Object.assign(loser, { health: (loser.kit.maxHealth * percent) / 100, tactics });
  withdraw(duel.fight, 0, quickDice(1));
  expect(contestOf(duel)).toBe(contest);
});
