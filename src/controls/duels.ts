import { controlsOf, optional, text, userId, whole } from './declare.js';

const invitation = { id: whole, inviteeId: optional(userId) };

export const DUEL = controlsOf('duel', {
  open: {},
  member: {},
  invite: { kind: text, opponentId: optional(userId) },
  accept: invitation,
  decline: invitation,
  rematch: { matchId: whole },
  spar: { strength: optional(text), footing: optional(text), invitationId: optional(whole) },
  shadow: { playerId: userId },
  again: { matchId: whole, strength: text },
  loadout: {},
  slot: { slot: whole },
  power: {},
});
