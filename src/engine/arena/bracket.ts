import type { Side } from '../combat/state.js';
import { forBoth, otherSide, type Pair, SIDES } from './duel.js';
import { type Stage, stageOf } from './stage.js';

/** A pairing that has been drawn this often goes to the higher seed. */
export const MAX_DRAWS = 3;

export interface Pairing {
  /** Seeds, from 1. `null` is a bye in the first round, and not yet known in a later one. */
  seeds: Pair<number | null>;
  /** Who has said that they are ready to play. */
  ready: Pair<boolean>;
  /** When it is decided without a duel, on the tournament's own clock. `null` unless it is waiting for its players. */
  dueMs: number | null;
  /** Its latest duel. */
  matchId: number | null;
  isPlaying: boolean;
  draws: number;
  winner: Side | null;
  decidedBy: 'duel' | 'bye' | 'no-show' | 'withdrawal' | 'seed' | null;
  /** Its duel was conceded, or lost without a fight. */
  isWalkover?: boolean;
}

/** Single elimination. Functions that take a bracket change it in place. */
export interface Bracket {
  rounds: Pairing[][];
  withdrawn: number[];
  /** The seeds that have turned up for at least one pairing. */
  present: number[];
}

/** The best seeds get the byes, and the best two can meet only in the final. */
export function drawBracket(entrants: number): Bracket {
  let order = [1, 2];
  while (order.length < entrants) order = order.flatMap((seed, _, { length }) => [seed, 2 * length + 1 - seed]);
  const seedAt = (place: number) => order.map((seed) => (seed <= entrants ? seed : null))[place] ?? null;
  const rounds = Array.from({ length: Math.log2(order.length) }, (_, round) =>
    Array.from(
      { length: order.length / 2 ** (round + 1) },
      (_, position): Pairing => ({
        seeds: forBoth((side) => (round === 0 ? seedAt(2 * position + side) : null)),
        ready: [false, false],
        dueMs: null,
        matchId: null,
        isPlaying: false,
        draws: 0,
        winner: null,
        decidedBy: null,
      }),
    ),
  );
  return { rounds, withdrawn: [], present: [] };
}

/** Decides what needs no duel, moves winners on, and gives each pairing that can now be played until `dueMs`. */
export function advance({ rounds, withdrawn }: Bracket, dueMs: number): void {
  for (const [round, pairings] of rounds.entries()) {
    for (const [position, pairing] of pairings.entries()) {
      const { seeds } = pairing;
      if (pairing.winner === null && !pairing.isPlaying) {
        const stays = forBoth((side) => seeds[side] !== null && !withdrawn.includes(seeds[side]));
        if (seeds.includes(null)) {
          if (round === 0) decide(pairing, stays, 'bye', seeds[0] === null ? 1 : 0);
        } else if (stays.includes(false)) decide(pairing, stays, 'withdrawal');
        else pairing.dueMs ??= dueMs;
      }
      const next = rounds[round + 1]?.[Math.floor(position / 2)];
      if (next && pairing.winner !== null) next.seeds[position % 2] = seeds[pairing.winner];
    }
  }
}

/** Pairings that are due go to whoever is ready, or to the higher seed if nobody is. */
export function expirePairings({ rounds }: Bracket, nowMs: number): void {
  for (const pairing of rounds.flat()) {
    if (pairing.dueMs === null || pairing.dueMs > nowMs) continue;
    decide(pairing, pairing.ready, pairing.ready.includes(true) ? 'no-show' : 'seed');
  }
}

export function beginPairing(pairing: Pairing, matchId: number): void {
  Object.assign(pairing, { matchId, isPlaying: true, dueMs: null, ready: [false, false] });
}

/** A duel with no winner is played again. */
export function recordDuel({ rounds }: Bracket, matchId: number, winner: Side | null, isFought: boolean): void {
  const pairing = rounds.flat().find((one) => one.matchId === matchId && one.isPlaying);
  if (!pairing) return;
  pairing.isPlaying = false;
  if (winner !== null) Object.assign(pairing, { winner, decidedBy: 'duel', isWalkover: !isFought });
  else if (++pairing.draws >= MAX_DRAWS) decide(pairing, [false, false], 'seed');
}

/** The pairing that a seed has yet to get through, unless it is out. */
export function pairingOf({ rounds }: Bracket, seed: number): { pairing: Pairing; side: Side; stage: Stage } | null {
  for (const pairings of rounds) {
    for (const pairing of pairings) {
      const side = SIDES.find((one) => pairing.seeds[one] === seed);
      if (side !== undefined && pairing.winner === null) return { pairing, side, stage: stageOf(pairings) };
    }
  }
  return null;
}

export function nextDueMs({ rounds }: Bracket): number | null {
  const times = rounds.flat().flatMap(({ dueMs }) => dueMs ?? []);
  return times.length > 0 ? Math.min(...times) : null;
}

export function isDecided({ rounds }: Bracket): boolean {
  return rounds.flat().every(({ winner }) => winner !== null);
}

/** The winner of the final, unless it has withdrawn or got there without ever turning up. */
export function championOf({ rounds, withdrawn, present }: Bracket): number | null {
  const final = rounds.at(-1)?.[0];
  const seed = final && final.winner !== null ? final.seeds[final.winner] : null;
  return seed !== null && present.includes(seed) && !withdrawn.includes(seed) ? seed : null;
}

export function seedsIn({ rounds: [first = []] }: Bracket): number[] {
  return first.flatMap(({ seeds }) => seeds.flatMap((seed) => seed ?? []));
}

/** It goes to the one side with a claim, and otherwise to `fallback`. */
function decide(pairing: Pairing, claims: Pair<boolean>, by: Pairing['decidedBy'], fallback = higherSeed(pairing)) {
  const winner = SIDES.find((side) => claims[side] && !claims[otherSide(side)]) ?? fallback;
  Object.assign(pairing, { winner, decidedBy: by, dueMs: null });
}

function higherSeed({ seeds: [first, second] }: Pairing): Side {
  return (first ?? 0) < (second ?? 0) ? 0 : 1;
}
