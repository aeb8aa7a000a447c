import { forBoth } from '../arena/duel.js';
import { type Bracket, isSettled, newPairing, openPairing, winnerOf } from './pairing.js';

/** The best seeds get the byes, and the best two can meet only in the final. */
export function drawKnockout(entrants: number): Bracket {
  let order = [1, 2];
  while (order.length < entrants) order = order.flatMap((seed, _, { length }) => [seed, 2 * length + 1 - seed]);
  const seedAt = (place: number) => order.map((seed) => (seed <= entrants ? seed : null))[place] ?? null;
  const rounds = Array.from({ length: Math.log2(order.length) }, (_, round) =>
    Array.from({ length: order.length / 2 ** (round + 1) }, (_, position) =>
      newPairing(forBoth((side) => (round === 0 ? seedAt(2 * position + side) : null))),
    ),
  );
  return { rounds, withdrawn: [], present: [] };
}

/** A pairing opens as soon as the two that feed it are decided, whatever the rest of its round is doing. */
export function advanceKnockout(bracket: Bracket, due: number | 'slow'): void {
  for (const [round, pairings] of bracket.rounds.entries()) {
    for (const [position, pairing] of pairings.entries()) {
      const feeders = bracket.rounds[round - 1]?.slice(2 * position, 2 * position + 2) ?? [];
      for (const [side, feeder] of feeders.entries()) pairing.seeds[side] = winnerOf(feeder);
      if (feeders.every(isSettled)) openPairing(bracket, pairing, due);
    }
  }
}

export function knockoutChampion({ rounds, withdrawn, present }: Bracket): number | null {
  const final = rounds.at(-1)?.[0];
  const seed = final ? winnerOf(final) : null;
  if (seed === null || withdrawn.includes(seed)) return null;
  // 0.1.0 gave a final that nobody came to to the higher seed.
  return final?.decidedBy === 'seed' && !present.includes(seed) ? null : seed;
}
