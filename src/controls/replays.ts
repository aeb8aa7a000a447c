import { controlsOf, optional, text, whole } from './declare.js';

export const REPLAY = controlsOf('replay', {
  list: {},
  luck: {},
  /** With no match it is a menu of them. `via` keeps apart two buttons that lead to one page. */
  open: { matchId: optional(whole), page: optional(whole), via: optional(text) },
  record: { matchId: whole },
});
