import { z } from 'zod';
import { ITEM_KINDS, type Item, RARITIES } from '../../engine/character/items.js';
import { effects, modifiers, reach } from './effects.js';
import { emoji, id, level, name, text, traitLevels, whole } from './fields.js';

export const item = z.strictObject({
  id,
  name,
  emoji: emoji.default('🎁'),
  description: text(200),
  kind: z.enum(ITEM_KINDS),
  rarity: z.enum(RARITIES).default('common'),
  level: level.default(1),
  price: whole(0, 100_000).default(0),
  bonus: whole(0, 999).default(0),
  perk: modifiers.optional(),
  use: z.strictObject({ target: reach.default('self'), stance: z.boolean().optional(), effects }).optional(),
  dice: traitLevels(3).optional(),
  title: text(24).optional(),
  unlisted: z.boolean().optional(),
}) satisfies z.ZodType<Item>;
