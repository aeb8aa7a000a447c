import { controlsOf, optional, whole } from './declare.js';

export const REPLAY = controlsOf('replay', {
  list: {},
  luck: {},
  open: { matchId: optional(whole), step: optional(whole) },
  record: { matchId: whole },
});
