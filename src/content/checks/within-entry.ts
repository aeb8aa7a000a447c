import { BASIC_ATTACK } from '../../engine/combat/moves.js';
import { didYouMean, quoted } from '../problems.js';
import type { Reading } from '../read/reading.js';
import { entriesAt, idsOf, type Located, textsAt, type Written } from './written.js';

/** The room fields that only some kinds of room read. */
const ROOM_FIELDS = { monsters: ['fight'], challenge: ['challenge', 'treasure'], npc: ['character'] };

/** Checks the names that mean something only inside one entry: a monster's moves and a dungeon's rooms. */
export function checkWithinEntries(reading: Reading, written: Written): void {
  const root = { value: written, path: [] };
  for (const monster of entriesAt(root, 'monsters')) checkMoves(reading, monster);
  for (const dungeon of entriesAt(root, 'dungeons')) checkRooms(reading, entriesAt(dungeon, 'rooms'));
}

function checkMoves(reading: Reading, monster: Located<Written>): void {
  const ids = [BASIC_ATTACK.id];
  for (const { value, path } of entriesAt(monster, 'moves')) {
    if (typeof value.id !== 'string') continue;
    if (ids.includes(value.id)) reading.refuse([...path, 'id'], `The monster already has a move ${quoted(value.id)}.`);
    ids.push(value.id);
  }
  const steps = [monster, ...entriesAt(monster, 'phases')].flatMap((stage) => textsAt(stage, 'pattern'));
  for (const step of steps) requireAmong(reading, step, ids, 'The monster has no move');
}

function checkRooms(reading: Reading, rooms: Located<Written>[]): void {
  const ids = idsOf(rooms);
  for (const room of rooms) {
    for (const exit of textsAt(room, 'exits')) requireAmong(reading, exit, ids, 'The dungeon has no room');
    for (const [field, kinds] of Object.entries(ROOM_FIELDS)) {
      if (room.value[field] === undefined || kinds.includes(String(room.value.kind))) continue;
      reading.refuse([...room.path, field], `Only a room of the kind ${kinds.join(' or ')} can have this.`);
    }
  }
}

function requireAmong(reading: Reading, { value, path }: Located<string>, ids: string[], complaint: string): void {
  if (ids.includes(value)) return;
  const hint = didYouMean(value, ids) || ` Expected one of ${ids.join(', ')}.`;
  reading.refuse(path, `${complaint} ${quoted(reading.writtenAt(path) ?? value)}.${hint}`);
}
