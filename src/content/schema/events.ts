import { hash } from 'node:crypto';
import { z } from 'zod';
import type { QuestEvent } from '../../engine/quest/event.js';
import { id, text, whole } from './fields.js';

const health = whole(-999, 999);
const upshot = {
  text: text(240),
  health: health.default(0),
  gold: whole(-3, 3).default(0),
  luck: whole(0, 2).default(0),
};

const choice = z.strictObject({
  label: text(32),
  ...upshot,
  risk: z.strictObject({ chancePercent: whole(1, 99), ...upshot }).optional(),
});

/** An event as it is written. A sheet with the columns `description` and `health` is enough. */
const writtenEvent = z.strictObject({
  id: id.optional(),
  description: text(400),
  health,
  themes: z.array(id).max(10).default([]),
  choices: z.array(choice).min(2).max(3).optional(),
});

export const event = writtenEvent.transform(
  (written): QuestEvent => ({
    ...written,
    id: written.id ?? `event-${hash('sha256', `${written.health}:${written.description}`).slice(0, 10)}`,
  }),
);
