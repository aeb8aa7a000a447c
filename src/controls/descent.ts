import { controlsOf, flag, optional, text, whole } from './declare.js';

/** A landing is named by its run, and by the floors cleared above it. */
const landing = { runId: whole, depth: whole };
/** Only the weekly descent has a week. */
const terms = { ascension: whole, week: optional(whole) };

export const DESCENT = controlsOf('descent', {
  open: {},
  weekly: { isLastWeek: optional(flag) },
  start: terms,
  gather: terms,
  answer: { matchId: whole, runId: whole },
  resume: { runId: optional(whole) },
  take: { ...landing, relicId: optional(text) },
  bank: landing,
  banked: landing,
  relics: { matchId: whole },
  codex: {},
});
