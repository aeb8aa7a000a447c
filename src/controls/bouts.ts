import { controlsOf, optional, text, whole } from './declare.js';

/** Inside a duel. Its moves use the controls of any fight. */
export const BOUT = controlsOf('duel', {
  moves: { matchId: whole },
  change: { matchId: whole },
  equip: { matchId: whole, classId: text, slot: whole },
  /** With no class, the loser plays on as they were. */
  next: { matchId: whole, turn: whole, classId: optional(text) },
});
