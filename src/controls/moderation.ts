import { controlsOf, userId, whole } from './declare.js';

export const MODERATE = controlsOf('moderate', {
  end: { matchId: whole },
  name: { playerId: userId },
  restore: { playerId: userId },
  review: {},
  void: { matchId: whole },
});
