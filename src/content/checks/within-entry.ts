import { BASIC_ATTACK } from '../../engine/combat/moves.js';
import { msg } from '../../language/message.js';
import { advised, amongHint, quoted } from '../problems.js';
import type { Reading } from '../read/reading.js';
import { entriesAt, idsOf, type Located, textsAt, type Written } from './written.js';

/** The room fields that only some kinds of room read. */
const ROOM_FIELDS = { monsters: ['fight'], challenge: ['challenge', 'treasure'], npc: ['character'] };

/** Checks the names that mean something only inside one entry: a monster's moves and a dungeon's rooms. */
export function checkWithinEntries(reading: Reading, written: Written): void {
  const root = { value: written, path: [] };
  for (const monster of entriesAt(root, 'monsters')) checkMoves(reading, monster);
  for (const boss of entriesAt(root, 'raids')) checkMoves(reading, boss);
  for (const dungeon of entriesAt(root, 'dungeons')) checkRooms(reading, entriesAt(dungeon, 'rooms'));
}

function checkMoves(reading: Reading, monster: Located<Written>): void {
  const ids = [BASIC_ATTACK.id];
  for (const { value, path } of entriesAt(monster, 'moves')) {
    if (typeof value.id !== 'string') continue;
    if (ids.includes(value.id)) reading.refuse([...path, 'id'], msg('pack-twin-move', { id: quoted(value.id) }));
    ids.push(value.id);
  }
  const steps = [monster, ...entriesAt(monster, 'phases')].flatMap((stage) => textsAt(stage, 'pattern'));
  for (const step of steps) requireAmong(reading, step, ids, 'pack-no-move');
  for (const { value, path } of entriesAt(monster, 'parts')) {
    if (typeof value.move !== 'string') continue;
    requireAmong(reading, { value: value.move, path: [...path, 'move'] }, ids.slice(1), 'pack-no-move');
  }
}

function checkRooms(reading: Reading, rooms: Located<Written>[]): void {
  const ids = idsOf(rooms);
  for (const room of rooms) {
    for (const exit of textsAt(room, 'exits')) requireAmong(reading, exit, ids, 'pack-no-room');
    for (const [field, kinds] of Object.entries(ROOM_FIELDS)) {
      if (room.value[field] === undefined || kinds.includes(String(room.value.kind))) continue;
      const [one = '', other] = kinds;
      reading.refuse(
        [...room.path, field],
        msg('pack-room-field', { kinds: other ? msg('pack-either', { one, other }) : one }),
      );
    }
  }
}

function requireAmong(
  reading: Reading,
  { value, path }: Located<string>,
  ids: string[],
  complaint: 'pack-no-move' | 'pack-no-room',
): void {
  if (ids.includes(value)) return;
  const problem = msg(complaint, { id: quoted(reading.writtenAt(path) ?? value) });
  reading.refuseOnce([...path.slice(0, 2), value].join(), path, () => advised(problem, amongHint(value, ids)));
}
