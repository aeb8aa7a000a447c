import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../../src/content/load.js';
import { trigger } from '../../../src/engine/combat/apply-effect.js';
import { choose } from '../../../src/engine/combat/fight.js';
import { forecastDamage } from '../../../src/engine/combat/forecast.js';
import { hurt } from '../../../src/engine/combat/health.js';
import { BASIC_ATTACK } from '../../../src/engine/combat/moves.js';
import { drawDraft, relicsHeld } from '../../../src/engine/descent/draft.js';
import { startFloor } from '../../../src/engine/descent/floor.js';
import { landingBelow } from '../../../src/engine/descent/landing.js';
import { MAX_ASCENSION, twistsOf } from '../../../src/engine/descent/terms.js';
import { alwaysAttack, quickDice } from '../../../src/engine/policies/index.js';
import { act } from '../../../src/engine/quest/act.js';
import { endQuest } from '../../../src/engine/quest/endings.js';
import { beginFight } from '../../../src/engine/quest/fights.js';
import { typicalAdventurer } from '../../../src/engine/quest/loan.js';
import { oddsOf, pushCost } from '../../../src/engine/quest/odds.js';
import { playToEnd } from '../../../src/engine/quest/simulate.js';
import { describeInfluence } from '../../../src/views/descent/relics.js';

const catalog = loadCatalog();
const drafted = catalog.relics.filter(({ pieces }) => !pieces);
const always = (face) => ({ count: 0, roll: (sides) => Math.min(face, sides) });

function floorWith(relicIds, { number = 2, ascension = 0, tally = {}, level = 20, heroes = [] } = {}) {
  const landing = { relicIds, draftIds: [], tally, purse: 0, purseLevel: 1, luck: 0, heroes };
  const party = [typicalAdventurer(catalog, 'warrior', level)];
  const plan = { runId: 1, seed: 'test', number, ascension, week: null, party, from: { landing, option: 0 } };
  return startFloor(catalog, plan, quickDice(1));
}

/** A hero, and a monster that does nothing and cannot be felled in a blow. */
function fightWith(relicIds, options = {}) {
  const quest = floorWith(relicIds, options);
  quest.path.push(1);
  quest.rooms[1].contents.monsters = ['dummy'];
  const goblin = catalog.monsters.find(({ id }) => id === 'goblin');
  quest.monsters.push({ ...goblin, id: 'dummy', rank: 'standard', health: 900 });
  beginFight({ quest, dice: quickDice(1), events: [] }, 'fight');
  const [hero, foe] = quest.fight.fighters;
  foe.move = null;
  const scene = { fight: quest.fight, dice: always(10), events: [] };
  return { ...scene, scene, hero, foe, blow: () => forecastDamage(quest.fight, hero, BASIC_ATTACK, foe) };
}

function challengeWith(relicIds, options = {}) {
  const quest = floorWith(relicIds, options);
  const challenge = {
    id: 'door',
    trait: 'strong',
    difficulty: 3,
    description: '',
    success: '',
    failure: '',
    themes: [],
  };
  Object.assign(quest.rooms[0], { kind: 'challenge', contents: { challenge } });
  quest.visit.isSettled = false;
  return quest;
}

const statusesOn = ({ statuses }) => statuses.map(({ id }) => id);

describe('the content', () => {
  test('has sixty relics to draft, sets that can be completed, and a rule for each ascension', () => {
    expect(drafted.length).toBeGreaterThanOrEqual(60);
    const sets = catalog.relics.filter(({ pieces }) => pieces);
    expect(sets.filter((one) => drafted.filter(({ set }) => set === one.id).length <= one.pieces)).toEqual([]);
    for (let ascension = 0; ascension <= MAX_ASCENSION; ascension++) {
      expect(twistsOf(catalog, { ascension, week: null })).toHaveLength(ascension);
    }
  });

  test('gives no two relics or twists the same rules', () => {
    const rules = [...catalog.relics, ...catalog.twists].map((one) => describeInfluence(one, catalog.statuses));
    expect(new Set([...rules, '']).size).toBe(rules.length + 1);
  });

  test('can all be held at once, far down, in a state of bounded size', () => {
    const ids = drafted.map(({ id }) => id);
    const [shallow, deep] = [2, 42].map((number) => floorWith(ids, { number, ascension: MAX_ASCENSION }));
    expect(JSON.stringify(deep).length).toBeLessThan(1.2 * JSON.stringify(shallow).length);
    expect(playToEnd(shallow, { policy: alwaysAttack }, quickDice(1), quickDice(2)).ending).toBe('victory');
    expect(playToEnd(deep, { policy: alwaysAttack }, quickDice(1), quickDice(2)).ending).toBe('defeat');
  });
});

describe('in a fight', () => {
  test('one relic lights the fire that another feeds on', () => {
    const { fight, hero, foe, blow } = fightWith(['tinderbox', 'spiteful-bellows']);
    const before = blow();
    choose(fight, hero, { kind: 'attack', target: 1 }, always(10));
    expect(statusesOn(foe)).toEqual(['burning']);
    expect(blow()).toBeGreaterThan(1.2 * before);
  });

  test.each([
    ['smouldering-hat', null, 10, 'foe', 'burning'],
    ['banked-coals', { kind: 'defend' }, 10, 'foe', 'burning'],
    ['soap-bubble', { kind: 'ability', slot: 0, target: 1 }, 1, 'hero', 'shielded'],
    ['duellists-chalk', { kind: 'attack', target: 1 }, 18, 'foe', 'exposed'],
  ])('%s is set off by its own trigger', (id, move, face, who, status) => {
    const [plain, holding] = [fightWith([]), fightWith([id])];
    for (const { fight, hero } of move ? [plain, holding] : []) choose(fight, hero, move, always(face));
    expect([statusesOn(plain[who]).includes(status), statusesOn(holding[who]).includes(status)]).toEqual([false, true]);
  });

  test('a killing blow and a miss have triggers too', () => {
    const killing = fightWith(['wake-sandwiches']);
    killing.foe.health = 1;
    choose(killing.fight, killing.hero, { kind: 'attack', target: 1 }, always(10));
    expect(statusesOn(killing.hero)).toEqual(['inspired']);

    const { fight, hero, foe } = fightWith(['matadors-tea-towel']);
    foe.move = { kind: 'attack', target: 0 };
    choose(fight, hero, { kind: 'defend' }, always(2));
    expect([hero.health === hero.kit.maxHealth, foe.health < foe.kit.maxHealth]).toEqual([true, true]);
  });

  test('statuses can be made stronger and longer', () => {
    const [plain, helped] = [[], ['mortar-and-pestle', 'slow-clock']].map((more) => {
      const { scene, hero, foe } = fightWith(['tinderbox', ...more]);
      trigger(scene, hero, foe, 'onHit');
      return foe.statuses[0];
    });
    expect(helped).toMatchObject({ amount: Math.floor(1.7 * plain.amount), rounds: plain.rounds + 1 });
  });

  test('a spare life works once, and leaves its bearer desperate', () => {
    const { scene, hero, blow } = fightWith(['cats-spare-life', 'cornered-rat']);
    const before = blow();
    hurt(scene, hero, 9999, { cause: { kind: 'action' } });
    expect([hero.health > 0, blow() > 1.3 * before]).toEqual([true, true]);
    hurt(scene, hero, 9999, { cause: { kind: 'action' } });
    expect(hero.health).toBe(0);
  });

  test('a growing relic counts the whole run, up to its limit, and is never applied twice', () => {
    const perksAt = (sixes) =>
      fightWith(['loaded-die'], { tally: { sixes } }).hero.kit.perks.filter(({ id }) => id === 'loaded-die');
    expect([perksAt(0), perksAt(5), perksAt(500)]).toMatchObject([
      [],
      [{ dealtPercent: 110 }],
      [{ dealtPercent: 140 }],
    ]);
  });
});

describe('at a challenge', () => {
  test('relics add a named line to the pool, ease it and pay for a push', () => {
    const quest = challengeWith(['loaded-die', 'book-of-answers', 'second-opinion']);
    const [{ pool, against }] = oddsOf(quest);
    const names = pool.sources.flatMap(({ name }) => name ?? []);
    expect([names, against, pushCost(quest, 0).health]).toEqual([['Loaded Die', 'The House'], 2, 0]);
  });

  test('only a roll that passes is counted, so failing on purpose grows nothing', () => {
    const quest = challengeWith([]);
    const rollAll = (face) => act({ quest, dice: always(face), events: [] }, 0, { kind: 'try', option: 0 });
    rollAll(1);
    act({ quest, dice: always(1), events: [] }, 0, { kind: 'push' });
    expect(quest.descent.tally).toEqual({ fights: 0, challenges: 0, sixes: 0, pushes: 0 });
    rollAll(6);
    const { roll } = quest.news.find(({ kind }) => kind === 'rolled');
    expect(quest.descent.tally).toMatchObject({ challenges: 1, sixes: roll.faces.length });
  });

  test('a harder barred door can still be passed with the smallest pool', () => {
    const quest = challengeWith([], { ascension: MAX_ASCENSION, level: 1 });
    quest.members[0].roller.traits = {};
    expect(oddsOf(quest)[0].chance).toBeGreaterThanOrEqual(0.25);
  });
});

describe('between floors', () => {
  test('a draft never repeats a relic, and always holds a piece of a set that is begun', () => {
    const held = relicsHeld(catalog.relics, ['tinderbox']);
    for (let seed = 0; seed < 50; seed++) {
      const draft = drawDraft(catalog.relics, held, 3, quickDice(seed));
      expect(new Set([...draft, ...held]).size).toBe(4);
      expect([draft.some(({ set }) => set === held[0].set), draft.some(({ pieces }) => pieces)]).toEqual([true, false]);
    }
  });

  test('wounds and potions carry, and a relic’s item is refilled and never hoarded', () => {
    const quest = floorWith(['lamp-oil']);
    const [member] = quest.members;
    Object.assign(member, { health: 0, itemCounts: [1, 1] });
    endQuest(quest, 'victory');
    const { heroes } = landingBelow(quest, quest.descent, null);
    const [next] = floorWith(['lamp-oil'], { heroes }).members;
    expect([next.health, next.itemCounts]).toEqual([Math.floor(0.4 * next.kit.maxHealth), [1, 2]]);
  });
});
