import { controlsOf, text, whole } from './declare.js';

const offer = { id: whole, playerId: text };

export const CHALLENGE = controlsOf('challenge', { draw: {}, roll: offer, 'call-off': offer });
