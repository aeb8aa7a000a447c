import type { Commitment } from '../scene/entry.js';
import type { Pool } from './pool.js';
import { canPush, type PoolRoll } from './roll.js';
import type { Trial } from './trial.js';

export const MAX_HELPERS = 2;

/** Who rolls: its author at once, one player, the players named, whoever likes, or two against each other. */
export type Audience = 'self' | 'one' | 'named' | 'anyone' | 'contest';

/** One roller's place in an offer. */
export interface Place {
  /** `null` for someone who has no character. */
  name: string | null;
  pool: Pool;
  roll: PoolRoll | null;
}

/** A challenge that a player has set, as it stands. */
export interface Offer {
  id: number;
  authorId: string;
  /** The one player who may roll, when there is just one. */
  playerId: string;
  sceneId: number | null;
  audience: Audience;
  trial: Trial;
  places: Place[];
  isSecret: boolean;
  /** Everything that will be rolled has been, but for a push. */
  isSettled: boolean;
  commitments: Commitment[];
  expiresAtMs: number;
}

export function isGathered(audience: Audience): boolean {
  return audience !== 'self' && audience !== 'one';
}

export function mayPush({ trial, places }: Offer): boolean {
  const roll = places[0]?.roll;
  return Boolean(trial.allowsPush && roll && canPush(roll));
}
