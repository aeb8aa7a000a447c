import { describe, expect, it } from 'vitest';
import { challenge } from '../../../src/content/schema/challenges.js';
import { npc } from '../../../src/content/schema/npcs.js';
import { approachesOf } from '../../../src/engine/challenge/challenge.js';
import { buildPool, poolSize, rollerOf, withHelp } from '../../../src/engine/challenge/pool.js';
import {
  canPush,
  countSuccesses,
  passes,
  pushRoll,
  rollContest,
  rollPool,
} from '../../../src/engine/challenge/roll.js';

const falling = (...faces) => ({ roll: () => faces.shift() });
const hero = { name: 'Thorin', traits: { strong: 2 }, items: [{ name: 'Sword', dice: { strong: 1 } }] };
const five = buildPool(hero, 'strong');
const row = { description: 'A door.', success: 'Open.', failure: 'Shut.', trait: 'strong', difficulty: 3 };

describe('a pool', () => {
  it('is two dice, one for each level of the trait, and the bonus of each fitting item', () => {
    expect(five.sources.map(({ dice }) => dice)).toEqual([2, 2, 1]);
    expect(poolSize(buildPool(hero, 'clever'))).toBe(2);
    expect(poolSize(withHelp(five, 'Gandalf'))).toBe(6);
  });

  it('counts gear only while it is equipped, and a stack of tools once', () => {
    const item = (id, kind) => ({ id, name: id, kind, dice: { strong: 1 } });
    const items = [item('axe', 'weapon'), item('club', 'weapon'), item('crowbar', 'tool')];
    const catalog = { items, classes: [{ id: 'warrior', traits: { strong: 2 } }] };
    const character = { name: 'Thorin', classId: 'warrior', training: { strong: 1 }, weaponId: 'axe', armorId: null };
    const stacks = items.map((one) => ({ item: one, count: 3 }));
    const { sources } = buildPool(rollerOf(catalog, character, stacks), 'strong');
    expect(sources.map(({ name, kind, dice }) => `${name ?? kind} ${dice}`)).toEqual([
      'base 2',
      'trait 3',
      'axe 1',
      'crowbar 1',
    ]);
  });
});

describe('a roll', () => {
  it.each([
    [[1, 2, 1, 5, 5], 2, false],
    [[1, 6, 4, 6, 5], 4, true],
    [[3, 3, 4, 4, 4], 3, true],
  ])('of %j at difficulty 3 has %i successes', (faces, successes, isSuccess) => {
    const roll = rollPool(five, 3, falling(...faces));
    expect([countSuccesses(roll.faces), passes(roll)]).toEqual([successes, isSuccess]);
  });

  it('is pushed once, rerolling only the failures', () => {
    const pushed = pushRoll(rollPool(five, 4, falling(1, 5, 2, 5, 3)), falling(6, 1, 2));
    expect(pushed).toMatchObject({ faces: [6, 5, 1, 5, 2], beforePush: [1, 5, 2, 5, 3] });
    expect(() => pushRoll(pushed, falling(6, 6))).toThrow('cannot be pushed');
  });

  it('is not pushed when it passed or could never pass', () => {
    expect(canPush(rollPool(five, 1, falling(1, 1, 1, 1, 6)))).toBe(false);
    expect(canPush(rollPool(five, 6, falling(1, 1, 1, 1, 6)))).toBe(false);
  });

  it('in a contest wins a tie, but not with no success at all', () => {
    const rival = { name: 'Troll', pool: buildPool({ name: 'Troll', traits: {} }, 'strong') };
    expect(passes(rollContest(five, rival, falling(4, 4, 6, 6, 1, 1, 1)))).toBe(true);
    expect(passes(rollContest(five, rival, falling(4, 4, 6, 1, 1, 1, 1)))).toBe(false);
    expect(passes(rollContest(five, rival, falling(1, 1, 1, 1, 1, 1, 1)))).toBe(false);
  });
});

describe('a challenge', () => {
  it('needs only five fields, and gets an id that survives an export', () => {
    const parsed = challenge.parse(row);
    expect(parsed.id).toMatch(/^a-door-[0-9a-f]{8}$/);
    expect(challenge.parse(parsed)).toEqual(parsed);
    expect(challenge.parse({ ...row, description: 'A door!' }).id).not.toBe(parsed.id);
    expect(challenge.parse({ ...row, description: '扉がある' }).id).toMatch(/^challenge-/);
  });

  it('lends its texts and difficulty to a second approach', () => {
    const [, second] = approachesOf(challenge.parse({ ...row, second: { trait: 'clever', success: 'Picked.' } }));
    expect(second).toMatchObject({ trait: 'clever', difficulty: 3, success: 'Picked.', failure: 'Shut.' });
  });

  it.each([
    [{ second: { trait: 'strong' } }, 'pack-second-trait'],
    [{ item: 'sword' }, 'pack-needs-afterwards'],
    [{ afterwards: 'Empty.' }, 'pack-needs-item'],
  ])('with %j is refused', (extra, message) => {
    expect(challenge.safeParse({ ...row, ...extra }).error.message).toContain(message);
  });
});

it("a non-player character's trait goes up to 7", () => {
  const troll = (strong) => ({
    id: 't',
    name: 'T',
    description: 'Big.',
    traits: { strong },
    lines: { greeting: 'Hm' },
  });
  expect([7, 8].map((level) => npc.safeParse(troll(level)).success)).toEqual([true, false]);
});
