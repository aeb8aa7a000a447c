import { z } from 'zod';
import { type Achievement, DEEDS } from '../../engine/goals/achievements.js';
import { id, name, text, whole } from './fields.js';

export const achievement = z.strictObject({
  id,
  name,
  description: text(100),
  deed: z.enum(DEEDS),
  count: whole(1, 1_000_000).default(1),
  title: text(24),
}) satisfies z.ZodType<Achievement>;
