/** What a picture shows, as plain data. An `icon` is a name from the game-icons set; an unknown one gets a default. */
export type Picture = CardPicture | ScenePicture | DicePicture | MapPicture | BracketPicture | RaidPicture;

export interface Figure {
  name: string;
  icon: string;
  /** One short line under the name, such as "Level 3 Mage". */
  caption: string;
}

export interface CardPicture {
  kind: 'card';
  figure: Figure;
  bars: { label: string; tone: 'health' | 'mana' | 'experience'; value: number; max: number }[];
  stats: { label: string; value: string }[];
}

export interface ScenePicture {
  kind: 'scene';
  title: string;
  mood: 'fight' | 'boss' | 'duel';
  /** One to four a side. */
  left: Figure[];
  right: Figure[];
}

export interface DicePicture {
  kind: 'dice';
  title: string;
  /** One row of up to 24 six-sided dice, or two for a contest or a push. 4, 5 and 6 succeed. */
  rows: { label: string; faces: number[] }[];
  verdict: string;
  isSuccess: boolean;
}

export interface MapPicture {
  kind: 'map';
  title: string;
  /** `depth` counts from the entrance (up to 12), `lane` across it (up to 4). */
  rooms: { depth: number; lane: number; icon: string; label: string; state: 'here' | 'visited' | 'next' | 'unseen' }[];
  /** Pairs of indexes into `rooms`. */
  exits: [number, number][];
}

export interface BracketPicture {
  kind: 'bracket';
  title: string;
  /** First round first; a `null` name is a bye or not yet known. */
  rounds: { names: [string | null, string | null]; winner: 0 | 1 | null }[][];
}

export interface RaidPicture {
  kind: 'raid';
  figure: Figure;
  /** `share` is what is left, from 0 to 1. */
  health: { label: string; share: number };
  /** The shares at which its phases begin. */
  phases: number[];
  /** Up to three. */
  parts: { icon: string; isBroken: boolean }[];
}
