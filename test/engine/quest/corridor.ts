import { fileURLToPath } from 'node:url';
import { loadCatalog } from '../../../src/content/load.js';
import { requireById } from '../../../src/engine/catalog.js';
import type { Dice } from '../../../src/engine/dice.js';
import { quickDice } from '../../../src/engine/policies/index.js';
import { act, type QuestMove } from '../../../src/engine/quest/act.js';
import { typicalAdventurer } from '../../../src/engine/quest/loan.js';
import { startQuest } from '../../../src/engine/quest/start.js';
import { newVisit, type Quest } from '../../../src/engine/quest/state.js';

export const packsDir = fileURLToPath(new URL('pack', import.meta.url));
export const catalog = loadCatalog(packsDir);
export const corridor = requireById(catalog.dungeons, 'corridor');

/** Dice that come up as told, and then as 6s, or as their highest face if that is lower. */
export function loaded(...faces: number[]): Dice {
  return { count: 0, roll: (sides) => faces.shift() ?? Math.min(6, sides) };
}

/** Puts the party in the room before the one named, with nothing drawn to happen on the way. */
export function standBefore(quest: Quest, name: string): Quest {
  const index = quest.rooms.findIndex((room) => room.name === name);
  quest.path = Array.from({ length: index }, (_, room) => room);
  return Object.assign(quest, { ways: [], stage: 'room', fight: null, visit: { ...newVisit(), isSettled: true } });
}

export function play(quest: Quest, move: QuestMove, dice = loaded(), seat = 0) {
  return act({ quest, dice, events: [] }, seat, move);
}

/** A party of level-1 characters with no traits or gear, just arrived in the room named. */
export function questAt(name: string, classIds = ['warrior']): Quest {
  const party = classIds.map((classId, seat) => typicalAdventurer(catalog, classId, 1, seat));
  const quest = standBefore(startQuest(catalog, { dungeon: corridor, party }, quickDice(1)), name);
  for (const member of quest.members) member.roller.traits = {};
  play(quest, { kind: 'go', option: 0 }, quickDice(2));
  return quest;
}
