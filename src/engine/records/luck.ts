import type { Frame } from './replay.js';

export const D20_MEAN = 10.5;
const D20_VARIANCE = (20 ** 2 - 1) / 12;
/** Fair dice stay within this many standard errors 95 times in 100. */
const USUAL_ERRORS = 1.96;

export interface Luck {
  rolls: number;
  /** How often each face came up, from 1. */
  faces: number[];
  mean: number;
  /** Where the mean of this many fair rolls lies 95 times in 100. */
  usualMean: [low: number, high: number];
}

/** The attack rolls of one player's heroes. */
export function d20sOf(frames: Frame[], seat: number): number[] {
  return frames.flatMap(({ events, cast }) =>
    events.flatMap((event) => (event.kind === 'rolled' && cast?.fighters[event.actor]?.seat === seat ? event.d20 : [])),
  );
}

/** `null` with no rolls to go on. */
export function luckOf(d20s: number[]): Luck | null {
  const rolls = d20s.length;
  if (rolls === 0) return null;
  const margin = USUAL_ERRORS * Math.sqrt(D20_VARIANCE / rolls);
  return {
    rolls,
    faces: Array.from({ length: 20 }, (_, index) => d20s.filter((face) => face === index + 1).length),
    mean: d20s.reduce((sum, face) => sum + face, 0) / rolls,
    usualMean: [Math.max(1, D20_MEAN - margin), Math.min(20, D20_MEAN + margin)],
  };
}
