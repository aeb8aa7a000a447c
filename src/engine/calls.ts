/** Why a player is wanted: facts only. `views/calls.ts` gives each kind its sentence and its button. */
export type Call = { kind: 'duel-begun' };

/** What a call concerns. Calls are withdrawn by it. */
export type Subject = `${'match' | 'invitation' | 'tournament' | 'queue'} ${number | string}`;
