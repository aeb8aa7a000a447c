import { actionOf, BASIC_ATTACK } from '../combat/moves.js';
import { perform } from '../combat/perform.js';
import { riposte, tacticOf } from '../combat/reads.js';
import type { Resolution } from '../combat/resolution.js';
import { copyFight, duellistAt, type Fight, type Move, type Side } from '../combat/state.js';
import type { Dice } from '../dice.js';

/** Every roll is a fair one that neither misses nor is critical. */
const ORDINARY_LUCK: Dice = { count: 0, roll: (sides) => Math.ceil(sides * 0.6) };

export interface Stake {
  damage: number;
  healing: number;
  /** The ids of the statuses that an ability gives, to either side. */
  statuses: string[];
}

/** Plays one move alone on a copy of the duel, with ordinary luck. */
export function rehearse(fight: Fight, side: Side, move: Move, isOutread = false): Resolution {
  const resolution: Resolution = { fight: copyFight(fight), dice: ORDINARY_LUCK, events: [] };
  perform(resolution, duellistAt(resolution.fight, side), move, isOutread);
  return resolution;
}

/** What a move does if it wins the round. The board's figures come from the rules themselves, so they cannot differ. */
export function stakeOf(fight: Fight, side: Side, move: Move): Stake {
  const resolution = rehearse(fight, side, move);
  const action = actionOf(duellistAt(fight, side), move) ?? BASIC_ATTACK;
  if (tacticOf(action) === 'guard') riposte(resolution, side);
  const total = (kind: 'damaged' | 'healed', isOwn: boolean) =>
    resolution.events.reduce(
      (sum, event) => sum + (event.kind === kind && (event.target === side) === isOwn ? event.amount : 0),
      0,
    );
  const given =
    move.kind === 'ability' ? action.effects.flatMap((one) => (one.kind === 'status' ? one.status : [])) : [];
  const statuses = given.filter((id) =>
    resolution.events.some((event) => event.kind === 'afflicted' && event.status === id),
  );
  return { damage: total('damaged', false), healing: total('healed', true), statuses };
}
