import { z } from 'zod';
import type { Action, Effect, Status } from '../../engine/combat/effects.js';
import { emoji, id, name, text, whole } from './fields.js';

export const damageType = z.enum(['physical', 'magical']);
export const reach = z.enum(['enemy', 'enemies', 'ally', 'allies', 'self']);

const to = z.enum(['target', 'self', 'allies', 'enemies']).optional();
const flag = z.boolean().optional();
const rounds = whole(1, 99);
const amount = {
  flat: whole(0, 9999).optional(),
  percent: whole(0, 1000).optional(),
  healthPercent: whole(0, 100).optional(),
};
const combo = z.strictObject({
  status: id.optional(),
  belowPercent: whole(1, 100).optional(),
  bonusPercent: whole(1, 500),
  consumes: flag,
});

const statusEffect = z.strictObject({
  kind: z.literal('status'),
  to,
  ...amount,
  status: id,
  rounds,
  chancePercent: whole(1, 100).optional(),
});

const effect = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('damage'),
    to,
    ...amount,
    type: damageType.optional(),
    pierces: flag,
    drainPercent: whole(1, 100).optional(),
    combo: combo.optional(),
  }),
  z.strictObject({ kind: z.literal('heal'), to, ...amount }),
  statusEffect,
  z.strictObject({ kind: z.literal('mana'), to, amount: whole(-999, 999) }),
  z.strictObject({ kind: z.literal('cleanse'), to }),
  z.strictObject({ kind: z.literal('dispel'), to }),
  z.strictObject({ kind: z.literal('summon'), monster: id }),
]) satisfies z.ZodType<Effect>;

export const effects = z.array(effect).min(1).max(5);

export const modifiers = z.strictObject({
  dealtPercent: whole(0, 500).optional(),
  takenPercent: whole(0, 500).optional(),
  healingPercent: whole(0, 500).optional(),
  initiative: whole(-40, 40).optional(),
  manaPerRound: whole(-99, 99).optional(),
  criticalFrom: whole(2, 20).optional(),
  missesUpTo: whole(1, 19).optional(),
  dodgesUpTo: whole(1, 19).optional(),
  hides: flag,
  taunts: flag,
  stuns: flag,
  silences: flag,
  wards: flag,
  immuneTo: z.array(id).max(10).optional(),
  exploits: combo.omit({ consumes: true }).optional(),
  desperate: z.strictObject({ belowPercent: whole(1, 100), bonusPercent: whole(1, 500) }).optional(),
  potencyPercent: whole(0, 500).optional(),
  lingers: whole(1, 5).optional(),
  revivesAtPercent: whole(1, 100).optional(),
  onStart: z.array(statusEffect).min(1).max(5).optional(),
  onHit: effects.optional(),
  onCritical: effects.optional(),
  onKill: effects.optional(),
  onDefend: effects.optional(),
  onAbility: effects.optional(),
  whenHit: effects.optional(),
  whenMissed: effects.optional(),
  eachRound: effects.optional(),
});

export const status = modifiers.extend({
  id,
  name,
  emoji,
  harmful: flag,
  amountIs: z.enum(['damage', 'healing', 'shield']).optional(),
  stacks: flag,
  covers: flag,
  endsOn: z.enum(['attacking', 'being-hit']).optional(),
  leaves: z.strictObject({ status: id, rounds }).optional(),
}) satisfies z.ZodType<Status>;

export const action = z.strictObject({
  id,
  name,
  emoji,
  target: reach.default('enemy'),
  stance: flag,
  mana: whole(0, 999).optional(),
  cooldown: whole(0, 20).optional(),
  effects,
  lines: z.array(text(80)).max(5).optional(),
}) satisfies z.ZodType<Action>;
