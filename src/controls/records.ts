import { LEADERBOARDS } from '../engine/records/standings.js';
import { controlsOf, oneOf, optional, or, userId, whole } from './declare.js';

export const LEADERBOARD = controlsOf('leaderboard', {
  open: { kind: optional(oneOf(LEADERBOARDS)) },
  board: {},
  season: {},
  page: { kind: oneOf(LEADERBOARDS), season: optional(whole), page: or(whole, 'own') },
  history: { playerId: optional(userId), rivalId: optional(userId), page: optional(whole) },
  rival: { playerId: userId },
  versus: { rivalId: userId },
});
