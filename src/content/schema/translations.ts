import { z } from 'zod';
import { msg } from '../../language/message.js';
import { because, id, text } from './fields.js';

export const LANGUAGE_TAG = /^[a-z]{2,3}(-([A-Z]{2}|\d{3}))?$/;

/** One entry's texts in another language, each under the name that `textsOf` gives its field. */
export const translation = z.strictObject({
  language: text(10).refine((tag) => LANGUAGE_TAG.test(tag), because(msg('pack-language-tag'))),
  id,
  /** Needed only when entries of two kinds have the id. */
  kind: text(20).optional(),
  texts: z.record(z.string(), text(1000)),
});

export type Translation = z.output<typeof translation>;
