import { describe, expect, test } from 'vitest';
import { loadCatalog } from '../../../src/content/load.js';
import { dungeon as dungeonSchema } from '../../../src/content/schema/dungeons.js';
import { event as eventSchema } from '../../../src/content/schema/events.js';
import { quickDice } from '../../../src/engine/policies/index.js';
import { inOrder, MAX_DEPTH, ROOM_KINDS } from '../../../src/engine/quest/dungeon.js';
import { typicalAdventurer } from '../../../src/engine/quest/loan.js';
import { oddsOf } from '../../../src/engine/quest/odds.js';
import { startQuest } from '../../../src/engine/quest/start.js';
import { newVisit, type Quest } from '../../../src/engine/quest/state.js';
import { say } from '../../../src/language/say.js';
import { hasIcon } from '../../../src/pictures/icons.js';
import { checkLimits } from '../../../src/pictures/limits.js';
import { mapPicture } from '../../../src/views/quest/map.js';
import { ROOMS } from '../../../src/views/quest/words.js';

const catalog = loadCatalog();
const { dungeons } = catalog;
const novices = catalog.classes.map(({ id }) => typicalAdventurer(catalog, id, 1));

function seeded(seed: number, change = {}): Quest {
  const dungeon = { ...dungeons[seed % dungeons.length], ...change };
  return startQuest(catalog, { dungeon, party: [novices[seed % novices.length]] }, quickDice(seed));
}

/** Whatever would keep a party from the boss, whichever way it went. */
function obstacles(quest: Quest): string[] {
  return quest.rooms.flatMap((room, index) => {
    const chances = oddsOf({ ...quest, path: [index], visit: newVisit() }).map(({ chance }) => chance);
    return [
      (room.kind === 'boss') !== (room.exits.length === 0) && 'a dead end',
      room.exits.some((exit) => !(quest.rooms[exit]?.depth > room.depth)) && 'an exit that does not lead on',
      index > 0 && !quest.rooms.some(({ exits }) => exits.includes(index)) && 'a room with no way in',
      room.kind === 'challenge' && !(Math.min(...chances) >= 0.25 && chances.length > 0) && 'a challenge out of reach',
      ['camp', 'shrine'].includes(room.kind) && room.contents.offers.every(({ gold }) => gold < 0) && 'nothing free',
    ].filter(Boolean);
  });
}

describe('generated layouts', () => {
  test('10,000 of them can all be finished by a new character of any class, and repeat nothing', () => {
    const kinds = new Set();
    for (let seed = 0; seed < 10_000; seed++) {
      const quest = seeded(seed);
      const drawn = [
        ...quest.ways.map(({ event }) => event),
        ...quest.rooms.flatMap(({ contents }) => [contents.challenge, contents.npc]),
      ];
      const ids = drawn.flatMap((entry) => entry?.id ?? []);
      const faults = [...obstacles(quest), ...ids.filter((id, index) => ids.indexOf(id) !== index)];
      if (faults.length > 0) expect({ seed, faults }).toEqual({ seed, faults: [] });
      for (const { kind } of quest.rooms) kinds.add(kind);
    }
    expect(kinds).toEqual(new Set(ROOM_KINDS));
  }, 120_000);

  test('every depth that a pack may ask for can be finished and drawn', () => {
    for (let depth = 4; depth <= MAX_DEPTH; depth++) {
      const quest = seeded(depth, { depth });
      expect(obstacles(quest)).toEqual([]);
      expect(quest.rooms.at(-1)).toMatchObject({ kind: 'boss', depth });
      checkLimits(mapPicture(quest));
    }
  });

  test('the ways out of a fork differ', () => {
    for (let seed = 0; seed < 300; seed++) {
      const { rooms } = seeded(seed);
      for (const { exits } of rooms) {
        const sights = exits.map((exit) => `${rooms[exit].kind} ${rooms[exit].contents.monsters?.toSorted()}`);
        expect(new Set(sights).size, `seed ${seed}`).toBe(exits.length);
        expect(new Set(exits.map((exit) => rooms[exit].name)).size, `seed ${seed}`).toBe(exits.length);
      }
    }
  });

  test('the same seed gives the same quest', () => {
    expect(seeded(7)).toEqual(seeded(7));
    expect(seeded(7).rooms).not.toEqual(seeded(7 + 5 * 6).rooms);
  });
});

describe('the base game', () => {
  test('has five dungeons that span every level', () => {
    const spans = inOrder(dungeons).flatMap(({ level, topLevel }) =>
      Array.from({ length: topLevel - level + 1 }, (_, step) => level + step),
    );
    expect(dungeons).toHaveLength(5);
    expect(spans).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  });

  test('has a place and an icon for every kind of room', () => {
    for (const { places } of dungeons) expect(new Set(places.map(({ kind }) => kind))).toEqual(new Set(ROOM_KINDS));
    expect(Object.values(ROOMS).filter(({ icon }) => !hasIcon(icon))).toEqual([]);
  });
});

describe('written content', () => {
  const room = (id: string, kind: string, ...exits: string[]) => ({ id, kind, name: id, exits });
  const problemsOf = (...rooms) =>
    dungeonSchema
      .safeParse({ id: 'd', name: 'D', description: 'D.', boss: 'b', rooms })
      .error?.issues.map(({ path, params }) => `${path.join('.')}: ${say(params.why)}`);

  test.each([
    [
      /rooms.1.exits: Expected at least one exit/,
      room('a', 'entrance', 'b', 'c'),
      room('b', 'camp'),
      room('c', 'boss'),
    ],
    [/rooms.1.exits: .*lead back/, room('a', 'entrance', 'b'), room('b', 'camp', 'b', 'c'), room('c', 'boss')],
    [/rooms.1.id: .*can be reached/, room('a', 'entrance', 'c'), room('b', 'camp', 'c'), room('c', 'boss')],
    [/rooms.0.exits: Expected ids of rooms/, room('a', 'entrance', 'c', 'x'), room('c', 'boss')],
    [/rooms.0.kind: Expected "entrance"/, room('a', 'camp', 'c'), room('c', 'boss')],
    [/rooms.1.exits: Expected no exits/, room('a', 'entrance', 'b'), room('b', 'boss', 'c'), room('c', 'boss')],
  ])('a layout that cannot be finished is refused: %s', (expected, ...rooms) => {
    expect(problemsOf(...rooms)).toEqual([expect.stringMatching(expected)]);
  });

  test('a layout may have a shortcut and two bosses', () => {
    expect(
      problemsOf(room('a', 'entrance', 'b', 'c'), room('b', 'camp', 'c', 'd'), room('c', 'boss'), room('d', 'boss')),
    ).toBeUndefined();
  });

  test('a description and a health change make an event, whose id is the same every time', () => {
    const row = { description: 'A rock falls.', health: -5 };
    expect(eventSchema.parse(row)).toEqual({ ...row, themes: [], id: eventSchema.parse({ ...row }).id });
    expect(eventSchema.parse({ ...row, health: 5 }).id).not.toBe(eventSchema.parse(row).id);
  });
});

test('a party is only offered rewards that its most junior member may keep', () => {
  const dungeon = dungeons.toSorted((a, b) => b.level - a.level)[0];
  const senior = typicalAdventurer(catalog, 'knight', dungeon.level, 1);
  const rewardLevels = (party) =>
    Array.from({ length: 60 }, (_, seed) => startQuest(catalog, { dungeon, party }, quickDice(seed + 1)).rooms)
      .flat()
      .flatMap(({ contents }) => contents.reward?.item.level ?? []);
  expect(Math.max(...rewardLevels([senior]))).toBeGreaterThan(20);
  expect(Math.max(...rewardLevels([novices[0], senior]))).toBe(3);
});
