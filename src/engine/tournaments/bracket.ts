import { SIDES } from '../arena/duel.js';
import { type Stage, stageOf } from '../arena/stage.js';
import type { Side } from '../combat/state.js';
import { advanceKnockout, knockoutChampion } from './knockout.js';
import { type Bracket, isSettled, type Pairing, wasFought, winnerOf } from './pairing.js';
import { advanceSwiss, swissChampion, takesLatecomers } from './swiss.js';

/** What a tournament needs to count on the leaderboard, and to give its title and its role. */
export const REAL_CUP = { entrants: 4, foughtDuels: 2 };

/** Decides what needs no duel, and opens each pairing that can be played: until `due`, or as a slow duel. */
export function advance(bracket: Bracket, due: number | 'slow'): void {
  if (bracket.swiss) advanceSwiss(bracket, bracket.swiss, due);
  else advanceKnockout(bracket, due);
}

/** The pairing that a seed has yet to get through. */
export function pairingOf({ rounds }: Bracket, seed: number): { pairing: Pairing; side: Side } | null {
  const pairing = rounds.flat().find((one) => !isSettled(one) && one.seeds.includes(seed));
  const side = SIDES.find((one) => pairing?.seeds[one] === seed);
  return pairing && side !== undefined ? { pairing, side } : null;
}

export function stageIn({ rounds, swiss }: Bracket, pairing: Pairing): Stage {
  return swiss ? 'swiss' : stageOf(rounds.find((round) => round.includes(pairing)) ?? []);
}

export function isStillIn(bracket: Bracket, seed: number): boolean {
  return !bracket.withdrawn.includes(seed) && (bracket.swiss !== undefined || pairingOf(bracket, seed) !== null);
}

export function nextDueMs({ rounds }: Bracket): number | null {
  const times = rounds.flat().flatMap(({ dueMs }) => dueMs ?? []);
  return times.length > 0 ? Math.min(...times) : null;
}

export function isDecided(bracket: Bracket): boolean {
  return bracket.rounds.flat().every(isSettled) && !takesLatecomers(bracket);
}

/** Of a bracket that is decided. */
export function championOf(bracket: Bracket): number | null {
  return bracket.swiss ? swissChampion(bracket) : knockoutChampion(bracket);
}

/** The champion must also have won one of the fought duels. */
export function cupCounts(bracket: Bracket): boolean {
  const champion = championOf(bracket);
  const fought = bracket.rounds.flat().filter(wasFought);
  return (
    seedsIn(bracket).length >= REAL_CUP.entrants &&
    fought.length >= REAL_CUP.foughtDuels &&
    fought.some((pairing) => champion !== null && winnerOf(pairing) === champion)
  );
}

export function seedsIn({ rounds: [first = []], swiss }: Bracket): number[] {
  if (swiss) return Array.from({ length: swiss.seeds }, (_, index) => index + 1);
  return first.flatMap(({ seeds }) => seeds.flatMap((seed) => seed ?? []));
}
