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
import { type Message, msg } from '../../language/message.js';
import { because, emoji, id, level, name, text, whole } from './fields.js';

const FAULTY_FIELDS: Record<LayoutFault['fault'], string> = {
  twin: 'id',
  'no-entrance': 'kind',
  'unknown-exit': 'exits',
  'dead-end': 'exits',
  'exit-from-boss': 'exits',
  loop: 'exits',
  unreachable: 'id',
  'too-deep': 'id',
  'too-wide': 'id',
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
      const why: Message = { key: `pack-layout.${fault}`, values: { depth: MAX_DEPTH, lanes: MAX_LANES } };
      context.addIssue({ code: 'custom', ...because(why, index, FAULTY_FIELDS[fault]) });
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
  .refine(
    (entry) => entry.topLevel >= entry.level,
    because(msg('pack-top-level'), 'topLevel'),
  ) satisfies z.ZodType<Dungeon>;
