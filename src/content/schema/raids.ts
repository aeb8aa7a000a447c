import { z } from 'zod';
import { triggersOf } from '../../engine/combat/effects.js';
import type { RaidBoss } from '../../engine/raid/boss.js';
import { msg } from '../../language/message.js';
import { action, modifiers } from './effects.js';
import { because, id, text } from './fields.js';
import { monster } from './monsters.js';

const body = monster.pick({ id: true, name: true, emoji: true, icon: true, strength: true, magic: true });
const { description, strategy, moves, pattern, phases } = monster.shape;
const phase = phases.unwrap().element.omit({ effects: true });
const part = body.extend({ move: id, broken: text(160) });
const work = action.omit({ mana: true, cooldown: true }).extend({ leaves: modifiers });

export const raid = body
  .extend({
    description,
    tip: text(200),
    strategy,
    moves,
    pattern,
    phases: z.array(phase).max(3).default([]),
    parts: z.array(part).max(3).default([]),
    works: z.array(work).max(2).default([]),
    victory: text(300),
    escape: text(300),
  })
  .refine(
    ({ moves, works }) =>
      [...moves, ...works]
        .flatMap(({ effects }) => effects)
        .concat(works.flatMap(({ leaves }) => triggersOf(leaves)))
        .every(({ kind }) => kind !== 'summon'),
    because(msg('pack-raid-summons'), 'moves'),
  ) satisfies z.ZodType<RaidBoss>;
