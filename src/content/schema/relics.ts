import { z } from 'zod';
import { MEASURES, type Relic, type Twist } from '../../engine/descent/influence.js';
import { MAX_ASCENSION } from '../../engine/descent/terms.js';
import { effects, modifiers, reach } from './effects.js';
import { emoji, id, name, text, trait, whole } from './fields.js';

const influence = z.strictObject({
  id,
  name,
  emoji: emoji.default('🏺'),
  description: text(120),
  heroes: modifiers.optional(),
  monsters: modifiers.optional(),
  bosses: modifiers.optional(),
  dice: whole(1, 3).optional(),
  traits: z.array(trait).min(1).max(6).optional(),
  use: z
    .strictObject({ target: reach.default('self'), stance: z.boolean().optional(), effects, charges: whole(1, 5) })
    .optional(),
  grows: z
    .strictObject({
      per: z.enum(MEASURES),
      gain: z.enum(['dealt', 'taken']),
      percent: whole(1, 25),
      most: whole(1, 90),
    })
    .optional(),
  healthPercent: whole(25, 300).optional(),
  monsterHealthPercent: whole(25, 300).optional(),
  goldPercent: whole(0, 200).optional(),
  campPercent: whole(0, 200).optional(),
  failurePercent: whole(25, 400).optional(),
  pushPercent: whole(0, 400).optional(),
  criticalBonus: whole(1, 200).optional(),
  haste: whole(1, 3).optional(),
  breather: whole(-15, 50).optional(),
  rest: whole(-100, 100).optional(),
  potions: whole(1, 3).optional(),
  guards: whole(1, 2).optional(),
  ambush: whole(-100, 100).optional(),
  difficulty: whole(-2, 2).optional(),
  luckPerFight: whole(1, 3).optional(),
  healOnPass: whole(1, 100).optional(),
  choices: whole(-2, 1).optional(),
});

export const relic = influence.extend({
  set: id.optional(),
  pieces: whole(2, 6).optional(),
}) satisfies z.ZodType<Relic>;

export const twist = influence.extend({ ascension: whole(1, MAX_ASCENSION).optional() }) satisfies z.ZodType<Twist>;
