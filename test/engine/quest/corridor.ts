import { fileURLToPath } from 'node:url';
import { eq } from 'drizzle-orm';
import { loadCatalog } from '../../../src/content/load.js';
import { matches } from '../../../src/db/schema/index.js';
import { requireById } from '../../../src/engine/catalog.js';
import type { Dice } from '../../../src/engine/dice.js';
import { quickDice } from '../../../src/engine/policies/index.js';
import { act, type QuestMove } from '../../../src/engine/quest/act.js';
import { typicalAdventurer } from '../../../src/engine/quest/simulate.js';
import { startQuest } from '../../../src/engine/quest/start.js';
import { newVisit, type Quest } from '../../../src/engine/quest/state.js';
import { splitState } from '../../../src/game/matches/stored-state.js';
import type { Player, World } from '../../support/world.js';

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

export async function questOf(world: World, player: Player): Promise<Quest> {
  const match = await world.matchOf(player);
  if (match?.kind !== 'quest') throw new Error(`${player.name} is not on a quest`);
  return match.state;
}

/** Changes a stored quest, and returns its board. */
export async function arrange(world: World, player: Player, change: (quest: Quest) => unknown) {
  const match = await world.matchOf(player);
  change(match.state as Quest);
  await world.db
    .update(matches)
    .set({ ...splitState(match.state), version: match.version + 1 })
    .where(eq(matches.id, match.id));
  return player.run('/play');
}

export async function walkInto(world: World, player: Player, name: string) {
  return player.press(await arrange(world, player, (quest) => standBefore(quest, name)), name);
}

export async function setOutTogether(leader: Player, ...others: Player[]) {
  const lobby = await leader.run('/quest dungeon:corridor party:true');
  for (const other of others) await other.press(lobby, 'Join');
  return leader.press(lobby, 'Start');
}

export async function leaveBy(player: Player, board, label: 'Retreat' | 'Flee') {
  const question = await player.press(board, label);
  return player.press(
    question,
    question.buttons.find(({ customId }) => customId.startsWith('fight:leave')),
  );
}

/** Presses the first move on offer until the board says `goal`. */
export async function pressOnUntil(player: Player, board, goal: string | RegExp) {
  for (let presses = 0; presses < 200; presses++) {
    if (board.plain.match(goal)) return board;
    const moves = board.buttons.filter(({ customId, disabled }) => !disabled && customId.includes(':move:'));
    board = await player.press(board, moves.find(({ customId }) => /:go:/.test(customId)) ?? moves[0]);
  }
  throw new Error(`Never saw ${goal}:\n${board.plain}`);
}
