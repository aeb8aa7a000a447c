import { expect, test } from 'vitest';
import { loadCatalog } from '../../../src/content/load.js';
import { awaited, choose } from '../../../src/engine/combat/fight.js';
import { alwaysAttack, pickMove, quickDice } from '../../../src/engine/policies/index.js';
import { act, afterFightMove, callOff, leave } from '../../../src/engine/quest/act.js';
import { carefulGuide } from '../../../src/engine/quest/guide.js';
import { typicalAdventurer } from '../../../src/engine/quest/simulate.js';
import { startQuest } from '../../../src/engine/quest/start.js';
import { openFight, partyOf } from '../../../src/engine/quest/state.js';
import { luckOf } from '../../../src/engine/records/luck.js';
import { framesOf } from '../../../src/engine/records/replay.js';
import { replayScreen } from '../../../src/views/records/replay.js';

const catalog = loadCatalog();

/** A party's quest in which players drop out at random, with the fighters that each step really had. */
function playedQuest(seed) {
  const [dice, chance] = [quickDice(seed), quickDice(-seed)];
  const dungeon = catalog.dungeons[seed % catalog.dungeons.length];
  const party = ['knight', 'mage', 'archer'].map((id, seat) => typicalAdventurer(catalog, id, dungeon.level + 8, seat));
  const quest = startQuest(catalog, { dungeon, party }, dice);
  const steps = [];
  while (quest.stage !== 'over') {
    const run = { quest, dice, events: [] };
    const fight = openFight(quest);
    const [hero] = fight ? awaited(fight) : [];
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
    if (run.events.length > 0) steps.push({ firstRoll: 1, rolls: [], events: run.events, real: fight });
  }
  return { match: { id: 1, kind: 'quest', state: quest, turn: 1, deadlineMs: null, seedHash: 'h', seed: 's' }, steps };
}

test("a quest's replay puts the right fighters in each of its fights, whoever left and when", () => {
  let laterFights = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const replay = playedQuest(seed);
    for (const [page, { cast, real, fightNumber }] of framesOf(replay).entries()) {
      // The story does not name summoned monsters, or those of a fight that was called off.
      const named = real.fighters.filter(({ side, isSummoned }) => side === 0 || (real.outcome && !isSummoned));
      const who = ({ kit, seat }) => [kit.name, seat];
      expect(named.map(({ index }) => who(cast.fighters[index]))).toEqual(named.map(who));
      expect(replayScreen(replay, page).embeds[0].title).toContain(`Fight ${fightNumber}`);
      laterFights += Number(fightNumber > 1);
    }
  }
  expect(laterFights).toBeGreaterThan(100);
});

test('fair dice average within the usual range about 95 times in 100', () => {
  const dice = quickDice(5);
  const lucks = Array.from({ length: 2000 }, () => luckOf(Array.from({ length: 60 }, () => dice.roll(20))));
  const within = lucks.filter(({ mean, usualMean: [low, high] }) => mean >= low && mean <= high);
  expect(within.length / lucks.length).toBeCloseTo(0.95, 1.5);
  expect(luckOf([1, 20, 20])).toMatchObject({ rolls: 3, faces: [1, ...Array(18).fill(0), 2] });
});
