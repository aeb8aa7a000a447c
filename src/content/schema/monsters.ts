import { z } from 'zod';
import type { Monster } from '../../engine/monsters/monster.js';
import { action, effects, modifiers } from './effects.js';
import { emoji, icon, id, level, name, text, whole } from './fields.js';

const pattern = z.array(id).max(12);
const move = action.omit({ mana: true }).extend({ weight: whole(1, 20).optional(), heavy: z.boolean().optional() });
const phase = z.strictObject({
  name,
  belowPercent: whole(1, 99),
  text: text(160),
  pattern: pattern.min(1),
  effects: effects.optional(),
});

export const monster = z.strictObject({
  id,
  name,
  emoji: emoji.default('👹'),
  icon: icon.default('monster-grasp'),
  description: text(300),
  tip: text(200).optional(),
  level: level.default(1),
  rank: z.enum(['minion', 'standard', 'boss']).default('standard'),
  health: whole(1, 9999),
  strength: whole(1, 999),
  magic: whole(1, 999),
  armor: whole(0, 99).default(0),
  strategy: z.enum(['random', 'weakest', 'strongest', 'healer', 'everyone']).default('random'),
  revives: whole(0, 3).default(0),
  moves: z.array(move).max(8).default([]),
  pattern: pattern.default([]),
  phases: z.array(phase).max(3).default([]),
  perks: z.array(modifiers.extend({ name })).max(3).default([]),
  epithets: z.array(text(16)).max(12).default([]),
  tutor: z.boolean().optional(),
}) satisfies z.ZodType<Monster>;
