import type { Pace } from './arena/pace.js';

import type { CupCall } from './tournaments/tournament.js';

/** Why a player is wanted: facts only. `views/calls.ts` gives each kind its sentence and its button. */
export type Call =
  | { kind: 'invited'; id: number; pace: Pace }
  | { kind: 'opponent-found'; guildId: string }
  | { kind: 'scene-turn'; sceneId: number }
  | { kind: 'party-gathers'; matchId: number; runId: number; floor: number }
  | CupCall
  | { kind: 'duel-begun' }
  | { kind: 'your-turn'; matchId: number; turn: number; stage: 'begun' | 'round' | 'next-game'; round: number }
  | { kind: 'clock-warning'; matchId: number; turn: number }
  | { kind: 'duel-over'; matchId: number };

/** What a call concerns. Calls are withdrawn by it. */
export type Subject = `${'match' | 'scene' | 'invitation' | 'tournament' | 'queue'} ${number | string}`;
