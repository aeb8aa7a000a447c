import { controlsOf, oneOf, optional, text, whole } from './declare.js';

const MOVES = ['go', 'answer', 'take', 'try', 'push', 'accept', 'lend', 'appoint', 'drink'] as const;

export const QUEST = controlsOf('quest', {
  open: { dungeonId: optional(text), page: optional(whole) },
  start: { dungeonId: optional(text) },
  gather: { dungeonId: optional(text) },
  daily: {},
  /** With no match, today's scored run. */
  share: { matchId: optional(whole) },
  move: { matchId: whole, turn: whole, kind: oneOf(MOVES), option: optional(whole) },
  hurry: { matchId: whole, turn: whole },
  map: { matchId: whole },
});
