/** How many entries of each kind a pack holds. */
export type PackCounts = [kind: string, count: number][];

/** What all of one server's packs may come to. */
export const SERVER_PACKS = { count: 10, bytes: 2 * 1024 * 1024 } as const;

export const TEMPLATE_KINDS = ['adventure', 'events', 'challenges', 'monsters', 'items', 'characters'] as const;
export type TemplateKind = (typeof TEMPLATE_KINDS)[number];

export interface PackSummary {
  id: number;
  name: string;
  counts: PackCounts;
  importedAtMs: number;
  /** It names something that the game no longer has, and is left out until it is imported again. */
  isSetAside: boolean;
}

/** How simulated play fared against one monster or dungeon. */
export interface Difficulty {
  kind: 'monster' | 'dungeon';
  name: string;
  emoji: string;
  level: number;
  runs: number;
  wins: number;
  medianMoves: number;
}

/** One text of a pack's entry, in another language. */
export interface Translated {
  language: string;
  id: string;
  original: string;
  text: string;
}
