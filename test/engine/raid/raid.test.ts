import { expect, test } from 'vitest';
import { loadCatalog } from '../../../src/content/load.js';
import { describeProblem } from '../../../src/content/problems.js';
import { readPacks } from '../../../src/content/read-packs.js';
import { textsOf } from '../../../src/content/texts.js';
import { awaited, choose } from '../../../src/engine/combat/fight.js';
import { pickMove, quickDice, randomPolicy, typicalBuild } from '../../../src/engine/policies/index.js';
import { followUp } from '../../../src/engine/raid/merit.js';
import { newRaid, payOf } from '../../../src/engine/raid/raid.js';
import { musteredHealth, PAR } from '../../../src/engine/raid/size.js';
import { SORTIE_ROUNDS, startSortie } from '../../../src/engine/raid/sortie.js';
import { hasIcon } from '../../../src/pictures/icons.js';

const catalog = loadCatalog();

function sortieOf(boss, classIds, dice, state = {}) {
  const raid = { ...newRaid({ boss, statuses: [], temper: 100, expected: 0 }), id: 1, ...state };
  const member = { practice: null, held: 0, found: [0, 1] };
  const squad = classIds.map((id, seat) => ({ ...member, seat, character: typicalBuild(catalog, id, 20) }));
  return startSortie(catalog, raid, squad, dice);
}

test.each(catalog.raids)('any play against $name ends in time, and every point dealt is credited', (boss) => {
  expect([boss, ...boss.parts].filter(({ icon }) => !hasIcon(icon))).toEqual([]);
  for (let seed = 0; seed < 24; seed++) {
    const dice = quickDice(seed);
    const classIds = Array.from({ length: 1 + (seed % 4) }, () => catalog.classes[dice.roll(6) - 1].id);
    const sortie = sortieOf(boss, classIds, dice, { partsBroken: seed % 3, damage: 150 * seed });
    const { fight, raiders } = sortie;
    let dealt = 0;
    for (let [hero] = awaited(fight); hero; [hero] = awaited(fight)) {
      const events = followUp(sortie, choose(fight, hero, pickMove(fight, hero, randomPolicy, dice), dice));
      for (const event of events) if (event.kind === 'damaged' && !raiders[event.target]) dealt += event.amount;
    }
    expect([fight.outcome !== null, fight.round <= SORTIE_ROUNDS]).toEqual([true, true]);
    expect(raiders.reduce((sum, { damage }) => sum + damage, 0)).toBe(dealt);
  }
});

test('healing is the healer’s, a guarded blow the guard’s, and a burn whoever lit it', () => {
  const sortie = sortieOf(catalog.raids[0], ['wizard', 'knight', 'mage'], quickDice(1));
  const acted = (actor, move, id = move) => ({ kind: 'acted', actor, move, id, name: '' });
  const cause = { kind: 'action' };
  followUp(sortie, [
    acted(1, 'defend'),
    acted(2, 'ability', 'fire'),
    { kind: 'afflicted', target: 3, status: 'burning' },
    acted(3, 'attack'),
    { kind: 'damaged', target: 1, amount: 30, cause },
    acted(0, 'ability', 'mend'),
    { kind: 'healed', target: 1, amount: 25, cause },
    { kind: 'damaged', target: 3, amount: 9, cause: { kind: 'lingering', id: 'burning' } },
  ]);
  expect(sortie.raiders.map(({ damage, support }) => `${damage}+${support}`)).toEqual(['0+25', '0+30', '9+0']);
});

test('no sortie pays more than an ordinary fight, and an empty one pays nothing', () => {
  expect(payOf('won', { sorties: 2, damage: 99 * PAR, support: 0 })).toEqual({ worth: 200, hasPrize: false });
  expect(payOf('won', { sorties: 21, damage: 0, support: 0 })).toEqual({ worth: 0, hasPrize: false });
  expect(payOf('won', { sorties: 3, damage: 0, support: 3 * PAR })).toEqual({ worth: 300, hasPrize: true });
});

test('accounts that join and do nothing leave the boss as it was', () => {
  const raid = { temper: 100, expected: 0, damage: 0 };
  const keen = Array(4).fill({ sorties: 5, damage: 5 * PAR });
  const idle = Array(50).fill({ sorties: 9, damage: 0 });
  expect(musteredHealth(raid, [...keen, ...idle])).toBe(musteredHealth(raid, keen));
});

test('an operator’s boss is checked, and its texts can be translated', () => {
  const boss = { ...catalog.raids[0], id: 'other-keep' };
  const read = (entry) =>
    readPacks([{ name: 'a.json', bytes: Buffer.from(JSON.stringify({ raids: [entry] })) }], catalog);
  const problemsOf = (entry) => read(entry).problems.map(describeProblem).join();
  expect(problemsOf(boss)).toBe('');
  expect(problemsOf({ ...boss, parts: [{ ...boss.parts[0], move: 'sneeze' }] })).toContain('sneeze');
  expect(problemsOf({ ...boss, works: [{ ...boss.works[0], leaves: { immuneTo: ['gout'] } }] })).toContain('gout');
  const summoning = { ...boss.works[0], effects: [{ kind: 'summon', monster: 'goblin' }] };
  expect(problemsOf({ ...boss, works: [summoning] })).toContain('cannot summon');
  const fields = textsOf(read(boss).packs[0])[0].texts.map(({ field }) => field);
  expect(fields).toEqual(expect.arrayContaining(['victory', 'parts-keep-cauldron-broken', 'works-keep-chalk-name']));
});
