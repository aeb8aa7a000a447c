import { hash } from 'node:crypto';
import { z } from 'zod';
import { type Challenge, MAX_CHALLENGE_TEXT, MAX_DIFFICULTY } from '../../engine/challenge/challenge.js';
import { msg } from '../../language/message.js';
import { because, id, name, text, trait, whole } from './fields.js';

const passage = text(MAX_CHALLENGE_TEXT);

const approach = z.strictObject({
  trait,
  difficulty: whole(1, MAX_DIFFICULTY),
  label: text(30).optional(),
  success: passage,
  failure: passage,
});

export const themes = z.array(id).max(10).default([]);

export const challenge = approach
  .extend({
    id: id.optional(),
    title: name.optional(),
    description: passage,
    second: approach.partial({ difficulty: true, success: true, failure: true }).optional(),
    themes,
    item: id.optional(),
    afterwards: passage.optional(),
  })
  .refine((entry) => entry.second?.trait !== entry.trait, because(msg('pack-second-trait'), 'second', 'trait'))
  .refine((entry) => !entry.item || entry.afterwards, because(msg('pack-needs-afterwards'), 'afterwards'))
  .refine((entry) => !entry.afterwards || entry.item, because(msg('pack-needs-item'), 'item'))
  .transform((entry): Challenge => ({ ...entry, id: entry.id ?? derivedId(entry) }));

/** The same for the same row on every import, and different for rows that only begin alike. */
function derivedId({ title, description, trait, difficulty }: Omit<Challenge, 'id'>): string {
  const words = (title ?? description).toLowerCase().match(/[a-z0-9]+/g) ?? ['challenge'];
  const stem = words.slice(0, 4).join('-').slice(0, 30).replace(/-$/, '');
  return `${stem}-${hash('sha256', JSON.stringify([title, description, trait, difficulty])).slice(0, 8)}`;
}
