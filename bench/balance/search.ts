import { type Sampling, sampleSize } from './section.js';
import { seedOf } from './simulate.js';

/** A candidate's score in percent, from this many duels. The same seed gives every candidate the same dice. */
export type Trial<T> = (candidate: T, duels: number, seed: number) => number;

/** Everyone plays the first heat; the best few of each go on to the next, and all their duels so far count. */
const HEATS = [
  { duels: 60, kept: 14 },
  { duels: 160, kept: 4 },
  { duels: 500, kept: 3 },
];
const PLAY_OFF_DUELS = 1500;

/**
 * The best few, best first. Their scores flatter them, so nothing is reported from here. `favourites` play every heat
 * whatever they score, so that a bad start never hides one.
 */
export function shortlist<T>(candidates: T[], favourites: T[], trial: Trial<T>, sampling: Sampling): T[] {
  let entries = [...new Set([...candidates, ...favourites])].map((candidate) => ({ candidate, points: 0 }));
  for (const [heat, { duels, kept }] of HEATS.entries()) {
    const seed = seedOf(sampling.seed, 'heat', heat);
    for (const entry of entries) entry.points += duels * trial(entry.candidate, sampleSize(duels, sampling), seed);
    entries = entries
      .sort((a, b) => b.points - a.points)
      .filter(({ candidate }, place) => place < kept || favourites.includes(candidate));
  }
  return entries.map(({ candidate }) => candidate);
}

/** Whether the challenger gains more than the standard error of the difference, on dice that did not select it. */
export function unseats<T>(challenger: T, holder: T, trial: Trial<T>, sampling: Sampling): boolean {
  if (challenger === holder) return false;
  const duels = sampleSize(PLAY_OFF_DUELS, sampling);
  const seed = seedOf(sampling.seed, 'play-off');
  return trial(challenger, duels, seed) - trial(holder, duels, seed) > 50 * Math.sqrt(2 / duels);
}

/** The same sample sizes, on dice of their own. */
export function branch(sampling: Sampling, ...label: (string | number)[]): Sampling {
  return { ...sampling, seed: seedOf(sampling.seed, ...label) };
}
