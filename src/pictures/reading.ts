import type { BracketPicture } from './picture.js';

// What a drawing and its alt text both read from a picture's data, so that they agree.

export type Pairing = BracketPicture['rounds'][number][number];

export function succeeds(face: number): boolean {
  return face >= 4;
}

/** The index of the first round with a duel still to play, or else of the last round. */
export function currentRound({ rounds }: BracketPicture): number {
  const open = rounds.findIndex((round) => round.some(({ names, winner }) => winner === null && !names.includes(null)));
  return open < 0 ? rounds.length - 1 : open;
}

export function championOf({ rounds }: BracketPicture): string | null {
  const [final, ...others] = rounds.at(-1) ?? [];
  return final && final.winner !== null && others.length === 0 ? final.names[final.winner] : null;
}
