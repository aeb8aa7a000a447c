import { forBoth, otherSide, type Pair, SIDES } from '../arena/duel.js';
import type { Side } from '../combat/state.js';

/** A pairing whose duels have had no winner this often is not played again. */
export const MAX_DRAWS = 3;
/** A live duel begins only when both have said within this time that they are ready. */
export const READY_MS = 180_000;

/** Why a duel had no winner. `deserted` is one that both left unplayed, and `ended` one that a moderator ended. */
export type NoWinner = 'draw' | 'deserted' | 'ended';

export interface Pairing {
  /** Seeds, from 1. `null` is nobody, or nobody yet. */
  seeds: Pair<number | null>;
  /** Who has turned up for it. */
  ready: Pair<boolean>;
  /** Who did so last. The time is the real one, since downtime keeps nobody at their screen. */
  lastReady?: { side: Side; atMs: number };
  /** When it is decided without a duel, on the tournament's own clock. `null` unless it waits for a live one. */
  dueMs: number | null;
  /** Its duel is a slow one, which begins without waiting for anyone. */
  isSlow?: boolean;
  /** Its latest duel. */
  matchId: number | null;
  isPlaying: boolean;
  draws: number;
  /** `null` too when it was decided by a `draw`, or by the `absence` of both. */
  winner: Side | null;
  decidedBy: 'duel' | 'bye' | 'no-show' | 'withdrawal' | 'seed' | 'draw' | 'absence' | null;
  /** Its duel was conceded, or lost without a fight. */
  isWalkover?: boolean;
}

/** The pairings of either format. Functions that take a bracket change it in place. */
export interface Bracket {
  /** A knockout's are all there from the draw. A Swiss gains each when the one before is over. */
  rounds: Pairing[][];
  withdrawn: number[];
  /** The seeds that have turned up at least once. */
  present: number[];
  /** `rounds` is how many there will be, and `seeds` the highest given out. */
  swiss?: { rounds: number; seeds: number };
}

export function newPairing(seeds: Pairing['seeds']): Pairing {
  const unplayed = { dueMs: null, matchId: null, isPlaying: false, draws: 0, winner: null, decidedBy: null };
  return { seeds, ready: [false, false], ...unplayed };
}

export const isSettled = ({ decidedBy }: Pairing) => decidedBy !== null;
export const awaitsLiveDuel = ({ dueMs }: Pairing) => dueMs !== null;
export const awaitsSlowDuel = (pairing: Pairing) => !!pairing.isSlow && !pairing.isPlaying && !isSettled(pairing);
export const wasFought = ({ decidedBy, isWalkover }: Pairing) =>
  (decidedBy === 'duel' || decidedBy === 'draw') && !isWalkover;

export function winnerOf({ seeds, winner }: Pairing): number | null {
  return winner === null ? null : seeds[winner];
}

/** For a pairing whose players are known: decides it if it needs no duel, and otherwise has it wait for one. */
export function openPairing({ withdrawn }: Bracket, pairing: Pairing, due: number | 'slow'): void {
  if (isSettled(pairing) || pairing.isPlaying) return;
  const { seeds } = pairing;
  const stays = forBoth((side) => seeds[side] !== null && !withdrawn.includes(seeds[side]));
  if (stays.includes(false)) decide(pairing, onlyOf(stays), seeds.includes(null) ? 'bye' : 'withdrawal');
  else if (due === 'slow') pairing.isSlow = true;
  else if (!pairing.isSlow) pairing.dueMs ??= due;
}

export function isFreshlyReady({ lastReady }: Pairing, side: Side, nowMs: number): boolean {
  return lastReady?.side === side && nowMs - lastReady.atMs <= READY_MS;
}

/** Says whether it is news to the opponent, who then has at least `READY_MS` to answer however late it comes. */
export function sayReady(pairing: Pairing, side: Side, nowMs: number, originMs: number): boolean {
  const isNews = pairing.lastReady?.side !== side;
  pairing.ready[side] = true;
  pairing.lastReady = { side, atMs: nowMs };
  if (isNews) pairing.dueMs = Math.max(pairing.dueMs ?? 0, nowMs - originMs + READY_MS);
  return isNews;
}

/**
 * A pairing that is due goes to whoever turned up. If both did, but never together, it becomes a slow duel where that
 * is allowed, and otherwise goes to the one whose call was left unanswered.
 */
export function expirePairings(bracket: Bracket, nowMs: number, mayGoSlow = false): void {
  for (const pairing of bracket.rounds.flat()) {
    if (pairing.dueMs === null || pairing.dueMs > nowMs) continue;
    const came = pairing.lastReady?.side ?? onlyOf(pairing.ready);
    if (mayGoSlow && !pairing.ready.includes(false)) Object.assign(pairing, { isSlow: true, dueMs: null });
    else if (came === null) decideUnattended(bracket, pairing);
    else decide(pairing, came, 'no-show');
  }
}

export function beginPairing(pairing: Pairing, matchId: number): void {
  Object.assign(pairing, { matchId, isPlaying: true, dueMs: null, ready: [false, false], lastReady: undefined });
}

/** A Swiss takes a draw as a result. A knockout plays it again, as both do a duel that a moderator ended. */
export function recordDuel(bracket: Bracket, matchId: number, result: Side | NoWinner, isFought: boolean): void {
  const pairing = bracket.rounds.flat().find((one) => one.matchId === matchId && one.isPlaying);
  if (!pairing) return;
  pairing.isPlaying = false;
  const played = SIDES.filter((side) => side === result || (isFought && result !== 'deserted' && result !== 'ended'));
  bracket.present = [...new Set([...bracket.present, ...played.flatMap((side) => pairing.seeds[side] ?? [])])];
  if (result === 'deserted') decideUnattended(bracket, pairing);
  else if (typeof result === 'number') Object.assign(pairing, { winner: result, decidedBy: 'duel' });
  else if (bracket.swiss && (result === 'draw' || ++pairing.draws >= MAX_DRAWS)) pairing.decidedBy = 'draw';
  else if (!bracket.swiss && ++pairing.draws >= MAX_DRAWS) decide(pairing, higherSeed(pairing), 'seed');
  pairing.isWalkover = !isFought || result === 'ended';
}

/** In a knockout, someone who has turned up before never goes out to someone who has not. */
function decideUnattended({ present, swiss }: Bracket, pairing: Pairing): void {
  const cameBefore = forBoth((side) => !swiss && present.includes(pairing.seeds[side] ?? 0));
  if (cameBefore.includes(false)) decide(pairing, onlyOf(cameBefore), 'no-show');
  else decide(pairing, higherSeed(pairing), 'seed');
}

function decide(pairing: Pairing, winner: Side | null, by: Pairing['decidedBy']): void {
  Object.assign(pairing, { winner, decidedBy: winner === null ? 'absence' : by, dueMs: null });
}

function onlyOf(claims: Pair<boolean>): Side | null {
  return SIDES.find((side) => claims[side] && !claims[otherSide(side)]) ?? null;
}

function higherSeed({ seeds: [first, second] }: Pairing): Side {
  return (first ?? 0) < (second ?? 0) ? 0 : 1;
}
