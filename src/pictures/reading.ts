import type { BracketPicture } from './picture.js';

// What a drawing and its alt text both read from a picture's data, so that they agree.

export type Pairing = BracketPicture['rounds'][number][number];

export function succeeds(face: number): boolean {
  return face >= 4;
}

export function countSuccesses(faces: number[]): string {
  const count = faces.filter(succeeds).length;
  return `${count} ${count === 1 ? 'success' : 'successes'}`;
}

/** The index of the first round with a duel still to play, or else of the last round. */
export function currentRound({ rounds }: BracketPicture): number {
  const open = rounds.findIndex((round) => round.some(({ names, winner }) => winner === null && !names.includes(null)));
  return open < 0 ? rounds.length - 1 : open;
}

export function roundName(round: Pairing[]): string {
  if (round.length > 4) return `Round of ${2 * round.length}`;
  if (round.length > 2) return 'Quarter-finals';
  return round.length === 2 ? 'Semi-finals' : 'Final';
}

export function championOf({ rounds }: BracketPicture): string | null {
  const [final, ...others] = rounds.at(-1) ?? [];
  return final && final.winner !== null && others.length === 0 ? final.names[final.winner] : null;
}
