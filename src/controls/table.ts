import { controlsOf, flag, optional, rest, text, userId, whole } from './declare.js';

const offer = { id: whole, playerId: text };
const one = { id: whole };

export const CHALLENGE = controlsOf('challenge', {
  draw: {},
  roll: offer,
  'call-off': offer,
  help: offer,
  push: offer,
  'take-part': one,
  finish: one,
  compose: {},
  written: offer,
});

export const ROLL = controlsOf('roll', { again: { isSecret: flag, notation: text, label: rest } });

export const SCENE = controlsOf('scene', {
  /** With no id, the channel's. */
  show: { id: optional(whole) },
  join: one,
  pass: { id: whole, round: whole, who: whole },
  /** The same, from the message that tells of a move. */
  'end-turn': { id: whole, round: whole, who: whole },
  moves: one,
  /** `move` is an ability's id, or one of `BASIC_MOVES`. */
  aim: { id: whole, move: text },
  act: { id: whole, move: text },
  speak: one,
  said: { id: whole, as: rest },
  accept: { id: whole, toId: userId, handovers: whole },
  end: one,
  log: one,
});

/** No ability has such an id. */
export const BASIC_MOVES = { attack: '#attack', rest: '#rest' } as const;
