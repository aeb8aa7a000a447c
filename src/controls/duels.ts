import { PACES } from '../engine/arena/pace.js';
import { controlsOf, layout, oneOf, optional, text, userId, whole } from './declare.js';

const invitation = { id: whole, inviteeId: optional(userId) };
/** What a loadout screen showed. Menus from release 0.1.0 lack it, and go to the active character and its own class. */
const shown = { characterId: optional(whole), classId: optional(text) };
const partner = { strength: optional(text), footing: optional(oneOf(['own', 'arena'])) };

export const DUEL = controlsOf('duel', {
  open: {},
  member: {},
  invite: {
    kind: oneOf(['friendly', 'rated']),
    opponentId: optional(userId),
    bestOf: optional(whole),
    pace: optional(oneOf(PACES)),
  },
  invitation: { id: whole },
  accept: invitation,
  decline: invitation,
  rematch: { matchId: whole },
  spar: { ...partner, invitationId: optional(whole), characterId: optional(whole) },
  shadow: { playerId: userId },
  again: { matchId: whole, strength: text },
  loadout: { place: optional(oneOf(['character', 'invitation', 'tournament'])), id: optional(whole) },
  classes: { characterId: whole },
  class: { characterId: whole },
  slot: { slot: whole, ...shown },
  power: shown,
});

/** They work wherever their player is: in the duel's server, in another, or in a direct message. */
export const SLOW = controlsOf('duel', { list: {}, enter: { matchId: whole }, post: { matchId: whole } });

export const QUEUE = controlsOf('queue', {
  open: {},
  join: { pace: oneOf(PACES) },
  // These name their server, since a call may be answered in a direct message.
  leave: { guildId: text, pace: oneOf(PACES) },
  ready: { guildId: text },
});

/** A choice in the menu of sparring partners. */
export const PARTNER = layout(partner);
