import { z } from 'zod';
import type { Upgrade } from '../../engine/character/upgrades.js';
import { type ForgePerk, GEAR_KINDS } from '../../engine/forge/perks.js';
import { BOUNTY_DEEDS, BOUNTY_PARTS, type Bounty, OPEN_DEEDS } from '../../engine/goals/bounties.js';
import { msg } from '../../language/message.js';
import { action, effects, modifiers, reach } from './effects.js';
import { because, emoji, id, level, name, text, whole } from './fields.js';

export const upgrade = z.strictObject({
  id,
  name,
  description: text(100),
  ability: id,
  level,
  target: reach.optional(),
  stance: action.shape.stance,
  mana: action.shape.mana,
  cooldown: action.shape.cooldown,
  effects: effects.optional(),
}) satisfies z.ZodType<Upgrade>;

export const perk = z.strictObject({
  id,
  name,
  emoji,
  gear: z.enum(GEAR_KINDS),
  weight: whole(1, 100).default(10),
  ranks: z.array(modifiers).min(1).max(5),
}) satisfies z.ZodType<ForgePerk>;

const task = { description: text(100), count: whole(1, 1000).default(1) };

export const bounty = z
  .strictObject({
    id,
    name,
    part: z.enum(BOUNTY_PARTS),
    ...task,
    deed: z.enum(BOUNTY_DEEDS),
    otherwise: z.strictObject({ ...task, deed: z.enum(OPEN_DEEDS) }).optional(),
  })
  .refine(
    ({ deed, otherwise }) => otherwise || OPEN_DEEDS.some((open) => open === deed),
    because(msg('bounty-needs-otherwise'), 'deed'),
  ) satisfies z.ZodType<Bounty>;
