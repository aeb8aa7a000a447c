import { z } from 'zod';
import { NPC_ROLES, type Npc } from '../../engine/challenge/npc.js';
import { MAX_NPC_TRAIT } from '../../engine/character/traits.js';
import { themes } from './challenges.js';
import { emoji, id, name, text, trait, traitLevels } from './fields.js';

const line = text(200);

export const npc = z.strictObject({
  id,
  name,
  emoji: emoji.default('🎭'),
  description: text(300),
  traits: traitLevels(MAX_NPC_TRAIT),
  role: z.enum(NPC_ROLES).default('opposes'),
  contest: trait.optional(),
  lines: z.strictObject({ greeting: line, wins: line.optional(), loses: line.optional(), farewell: line.optional() }),
  themes,
}) satisfies z.ZodType<Npc>;
