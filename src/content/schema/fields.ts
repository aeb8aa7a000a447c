import { z } from 'zod';
import { MAX_LEVEL } from '../../engine/character/levels.js';
import { TRAITS } from '../../engine/character/traits.js';
import { type Message, msg } from '../../language/message.js';

/** Gives a refinement the words in which it is refused. */
export const because = (why: Message, ...path: PropertyKey[]) => ({ path, params: { why } });

export const id = z.string().regex(/^[a-z0-9][a-z0-9-]{0,39}$/);
export const text = (maxLength: number) => z.string().trim().min(1).max(maxLength);
export const name = text(40);
export const whole = (min: number, max: number) => z.number().int().min(min).max(max);
export const level = whole(1, MAX_LEVEL);
export const trait = z.enum(TRAITS);
export const traitLevels = (max: number) => z.partialRecord(trait, whole(0, max));

// Discord refuses a whole message for one symbol that is not a real emoji.
const ONE_EMOJI = /^\p{RGI_Emoji}$/v;
export const emoji = z
  .string()
  .refine((value) => ONE_EMOJI.test(value), because(msg('pack-expected', { expected: msg('pack-shape.emoji') })));

/** A name from the game-icons set. */
export const icon = z.string().regex(/^[a-z0-9-]{1,60}$/);
