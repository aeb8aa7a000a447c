import { expect, test } from 'vitest';
import { loadCatalog } from '../../../src/content/load.js';
import { awaited, choose } from '../../../src/engine/combat/fight.js';
import { SeededDice, seedHash } from '../../../src/engine/dice.js';
import { alwaysAttack, pickMove, quickDice } from '../../../src/engine/policies/index.js';
import { act, afterFightMove, callOff, leave } from '../../../src/engine/quest/act.js';
import { carefulGuide } from '../../../src/engine/quest/guide.js';
import { typicalAdventurer } from '../../../src/engine/quest/loan.js';
import { startQuest } from '../../../src/engine/quest/start.js';
import { openFight, partyOf } from '../../../src/engine/quest/state.js';
import { diceFlawsIn } from '../../../src/engine/records/dice-flaws.js';
import { luckOf } from '../../../src/engine/records/luck.js';
import { watchQuest } from '../../../src/engine/records/quest-notes.js';
import { recordOf, recordSchema } from '../../../src/engine/records/record.js';
import { pagesOf } from '../../../src/engine/records/replay.js';
import { replayScreen } from '../../../src/views/records/replay.js';

const catalog = loadCatalog();

/** A party's quest in which players drop out at random, with the fighters that each step really had. */
function playedQuest(seed) {
  const secret = seedHash(String(seed));
  const [dice, chance] = [new SeededDice(secret), quickDice(-seed)];
  const dungeon = catalog.dungeons[seed % catalog.dungeons.length];
  const party = ['knight', 'mage', 'archer'].map((id, seat) => typicalAdventurer(catalog, id, dungeon.level + 8, seat));
  const quest = startQuest(catalog, { dungeon, party }, dice);
  const steps = [{ firstRoll: 1, rolls: dice.rolls.splice(0), events: [] }];
  while (quest.stage !== 'over') {
    const run = { quest, dice, events: [] };
    const fight = openFight(quest);
    const [hero] = fight ? awaited(fight) : [];
    const [firstRoll, takeNotes] = [dice.count + 1, watchQuest(quest)];
    const whim = chance.roll(200);
    if (whim <= 5) leave(run, partyOf(quest)[0].seat);
    else if (whim === 6) callOff(quest);
    else if (hero) {
      run.events = choose(fight, hero, pickMove(fight, hero, alwaysAttack, chance), dice);
      afterFightMove(run, fight);
    } else {
      const { seat, move } = carefulGuide(quest, chance);
      act(run, seat, move);
    }
    const real = fight?.fighters.map(({ kit, seat }) => [kit.name, seat]);
    steps.push({ firstRoll, rolls: dice.rolls.splice(0), events: run.events, ...takeNotes(), real });
  }
  const match = {
    id: 1,
    kind: 'quest',
    state: quest,
    turn: 1,
    deadlineMs: null,
    seedHash: seedHash(secret),
    seed: secret,
  };
  return { match, steps, rollCount: dice.count };
}

test("a quest's replay puts the right fighters in each of its fights, whoever left and when", () => {
  let laterFights = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const replay = playedQuest(seed);
    for (const [page, { cast, real, fight }] of pagesOf(replay).entries()) {
      if (!cast) continue;
      expect(cast.fighters.map(({ kit, seat }) => [kit.name, seat])).toEqual(real);
      if (seed <= 5) expect(replayScreen(replay, page).embeds[0].title).toContain(`Fight ${fight.number}`);
      laterFights += Number(fight.number > 1);
    }
  }
  expect(laterFights).toBeGreaterThan(100);
});

test("a quest's record holds its challenges' dice, and fails when any one of them is changed", () => {
  const seen = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const replay = playedQuest(seed);
    const record = recordSchema.parse(JSON.parse(JSON.stringify(recordOf(replay))));
    expect(diceFlawsIn(record)).toEqual([]);
    for (const [page, { pool }] of record.steps.entries()) {
      const shownAt = pagesOf(replay).findIndex((frame) => frame.pool === replay.steps[page].pool);
      if (pool)
        expect(replayScreen(replay, shownAt).embeds[0].description).toContain(`of the ${pool.difficulty} needed`);
      for (const part of ['faces', 'beforePush', 'opposing'].filter((name) => pool?.[name])) {
        seen.add(part);
        pool[part][0] = 7 - pool[part][0];
        expect(diceFlawsIn(record)).toContainEqual({ kind: 'pool', step: page + 1 });
        pool[part][0] = 7 - pool[part][0];
      }
    }
  }
  expect(seen.size).toBe(3);
});

test('fair dice average within the usual range about 95 times in 100', () => {
  const dice = quickDice(5);
  const lucks = Array.from({ length: 2000 }, () => luckOf(Array.from({ length: 60 }, () => dice.roll(20))));
  const within = lucks.filter(({ mean, usualMean: [low, high] }) => mean >= low && mean <= high);
  expect(within.length / lucks.length).toBeCloseTo(0.95, 1.5);
  expect(luckOf([1, 20, 20])).toMatchObject({ rolls: 3, faces: [1, ...Array(18).fill(0), 2] });
});
