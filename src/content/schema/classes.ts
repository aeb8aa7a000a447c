import { z } from 'zod';
import { type Ability, type CharacterClass, SLOT_COUNT } from '../../engine/character/class.js';
import { MAX_PLAYER_TRAIT } from '../../engine/character/traits.js';
import { TACTICS } from '../../engine/combat/effects.js';
import { action, damageType, effects } from './effects.js';
import { emoji, icon, id, level, name, text, traitLevels, whole } from './fields.js';

const growth = (min: number) => z.tuple([whole(min, 9999), whole(min, 9999)]);

export const characterClass = z.strictObject({
  id,
  name,
  emoji,
  icon,
  description: text(100),
  complexity: z.int().min(1).max(99).optional(),
  offenseName: name,
  defenseName: name.optional(),
  health: growth(1),
  offense: growth(1),
  defense: growth(0).default([0, 0]),
  mana: whole(1, 999),
  manaPerRound: whole(0, 99),
  attack: z.strictObject({ multiplier: whole(1, 10).default(1), bonus: whole(0, 99).default(0), type: damageType }),
  mitigation: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('none') }),
    z.strictObject({ kind: z.literal('subtract'), divisor: whole(1, 10).default(1) }),
    z.strictObject({ kind: z.literal('evade'), above: whole(0, 9999), divisor: whole(2, 10) }),
  ]),
  criticalPercent: whole(100, 500).default(200),
  arena: z.strictObject({ health: growth(1) }).optional(),
  traits: traitLevels(MAX_PLAYER_TRAIT),
  starters: z.array(id).min(1).max(SLOT_COUNT),
  customStartsEmpty: z.boolean().optional(),
  swapsInFight: z.boolean().optional(),
  names: z.array(text(24)).min(1).max(50),
}) satisfies z.ZodType<CharacterClass>;

export const ability = action.extend({
  class: id,
  level: level.default(1),
  dial: z
    .strictObject({
      kind: z.enum(['damage', 'multiplier']),
      defaultPercent: whole(1, 1000),
      maxPercent: whole(1, 1000),
      offensePerStep: whole(1, 999).optional(),
    })
    .optional(),
  tableLine: text(100).optional(),
  arena: z
    .strictObject({
      tactic: z.enum(TACTICS).optional(),
      percent: whole(0, 1000).optional(),
      mana: action.shape.mana,
      cooldown: action.shape.cooldown,
      effects: effects.optional(),
    })
    .optional(),
}) satisfies z.ZodType<Ability>;
