import { type Policy, randomPolicy, withLapses } from './policy.js';
import { thinking } from './thinking.js';

/** The thinking policy, with fewer random moves at each step up. */
export const SPARRING_POLICIES = {
  easy: withLapses(thinking, randomPolicy, 80),
  normal: withLapses(thinking, randomPolicy, 30),
  hard: thinking,
} as const satisfies Record<string, Policy>;
