import { z } from 'zod';
import { MAX_LEVEL } from '../../engine/character/levels.js';
import {
  type Dungeon,
  type LayoutFault,
  layoutFaults,
  MAX_DEPTH,
  MAX_EXITS,
  MAX_LANES,
  ROOM_KINDS,
} from '../../engine/quest/dungeon.js';
import { emoji, id, level, name, text, whole } from './fields.js';

const FAULTS: Record<LayoutFault['fault'], [field: string, expected: string]> = {
  twin: ['id', 'an id that no other room of this dungeon has'],
  'no-entrance': ['kind', '"entrance" for the first room, and for no other'],
  'unknown-exit': ['exits', 'ids of rooms in this dungeon'],
  'dead-end': ['exits', 'at least one exit, since only a boss room ends the way'],
  'exit-from-boss': ['exits', 'no exits, since the quest ends with the boss'],
  loop: ['exits', 'exits that lead onward, but these lead back to this room'],
  unreachable: ['id', 'a room that can be reached from the entrance'],
  'too-deep': ['id', `a room at most ${MAX_DEPTH} steps from the entrance`],
  'too-wide': ['id', `at most ${MAX_LANES} rooms at the same distance from the entrance`],
};

const place = z.strictObject({ kind: z.enum(ROOM_KINDS), name: text(32), description: text(240).optional() });

const room = place.extend({
  id,
  exits: z.array(id).max(MAX_EXITS).default([]),
  monsters: z.array(id).min(1).max(10).optional(),
  challenge: id.optional(),
  npc: id.optional(),
  event: id.optional(),
});

const rooms = z
  .array(room)
  .min(2)
  .max(30, { abort: true })
  .superRefine((laid, context) => {
    for (const { room: index, fault } of layoutFaults(laid)) {
      const [field, message] = FAULTS[fault];
      context.addIssue({ code: 'custom', path: [index, field], message });
    }
  });

export const dungeon = z
  .strictObject({
    id,
    name,
    emoji: emoji.default('🏰'),
    description: text(300),
    level: level.default(1),
    topLevel: level.default(MAX_LEVEL),
    monsters: z.array(id).max(20).default([]),
    boss: id,
    guards: z.array(id).max(2).default([]),
    strengthPercent: whole(25, 300).default(100),
    bossStrengthPercent: whole(25, 300).default(100),
    depth: whole(4, MAX_DEPTH).default(7),
    places: z.array(place).max(60).default([]),
    rooms: rooms.optional(),
    victory: text(300).optional(),
  })
  .refine((entry) => entry.topLevel >= entry.level, {
    path: ['topLevel'],
    message: 'a level no lower than "level"',
  }) satisfies z.ZodType<Dungeon>;
