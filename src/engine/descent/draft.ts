import { type Dice, shuffled } from '../dice.js';
import type { Relic } from './influence.js';

export const DRAFT_SIZE = 3;
/** One row of buttons, with room for Bank. */
const MAX_DRAFT_SIZE = 4;

export function piecesHeld(held: Relic[], setId: string | undefined): number {
  return setId === undefined ? 0 : held.filter(({ set }) => set === setId).length;
}

/** These relics, and the sets that they complete. One whose pack has been taken away is left out. */
export function relicsHeld(all: Relic[], ids: string[]): Relic[] {
  const drafted = ids.flatMap((id) => all.find((relic) => relic.id === id) ?? []);
  return [...drafted, ...all.filter(({ id, pieces }) => pieces && piecesHeld(drafted, id) >= pieces)];
}

/** One of the relics on offer is a piece of a set that the run has begun, so that a plan can be followed. */
export function drawDraft(all: Relic[], held: Relic[], wanted: number, dice: Dice): Relic[] {
  const size = Math.max(1, Math.min(MAX_DRAFT_SIZE, wanted));
  // The whole deck is shuffled, so that runs with one seed meet the same relics whatever they hold.
  const deck = shuffled(all, dice).filter((relic) => !relic.pieces && !held.includes(relic));
  const isBegun = ({ set }: Relic) => piecesHeld(held, set) > 0 && !held.some(({ id }) => id === set);
  const draft = deck.slice(0, size);
  const piece = deck.find(isBegun);
  return !piece || draft.includes(piece) ? draft : [...draft.slice(0, -1), piece];
}

export function setsOf(all: Relic[], relics: Relic[]): Relic[] {
  return all.filter(({ id }) => piecesHeld(relics, id) > 0);
}
