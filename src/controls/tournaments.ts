import { controlsOf, optional, whole } from './declare.js';

const tournament = { id: whole };
/** With no id, as 0.1.0 drew them, the one under way. */
const latest = { id: optional(whole) };

export const TOURNAMENT = controlsOf('tournament', {
  open: {},
  new: {},
  show: latest,
  play: latest,
  join: tournament,
  quit: tournament,
  leave: tournament,
  start: tournament,
  cancel: tournament,
  scrap: tournament,
  refresh: tournament,
  round: tournament,
  page: { id: whole, round: whole, page: whole },
  here: tournament,
  unrepeat: {},
});
